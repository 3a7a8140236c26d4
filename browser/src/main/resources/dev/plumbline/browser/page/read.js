// What the reading verbs take from an element.

plumb.element = elementFor;
