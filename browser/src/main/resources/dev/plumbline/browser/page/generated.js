// Text that CSS makes: the content of ::before and ::after, list markers and changes of letter case.

const PSEUDO = /::?(?:before|after)\b/gi;
const BARE_PSEUDO = /(?<=^|[\s>+~,])(?=::?(?:before|after)\b)/gi;
/** Beyond this, matching the selectors takes longer than asking the elements. */
const MOST_SELECTORS = 100;
/** In a computed `content`: a string, the slash before alternative text, a quote, or a function without text. */
const CONTENT_PART = /"(?:[^"\\]|\\.)*"|\/|(?:no-)?(?:open|close)-quote|[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^")])*\)/g;
const ROMAN = Object.entries(
  { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

/** @type {Set<Element> | undefined} While a snapshot runs: the only elements that can have generated text. */
let generating;

/**
 * Asking each element for its pseudo-elements would double a snapshot's time, so the style sheets are asked instead,
 * unless they have more rules than the page has elements.
 * @returns {Set<Element> | undefined} nothing if they cannot tell
 */
function findGenerating() {
  const selectors = new Set(['q']);
  let affordable = document.getElementsByTagName('*').length;
  /** @param {CSSRuleList} rules @param {boolean} nested @returns {boolean} whether the selectors still tell all */
  const collect = (rules, nested) => {
    const count = rules.length;
    affordable -= count;
    for (let index = 0; index < count && affordable > 0; index++) {
      const rule = rules[index];
      const selector = rule.selectorText;
      const content = nested || selector?.match(PSEUDO) ? rule.style?.content : '';
      if (content && content !== '""' && content !== 'none') {
        if (nested) return false;
        selectors.add(selector.replace(BARE_PSEUDO, '*').replace(PSEUDO, ''));
      }
      const inner = rule.cssRules ?? rule.styleSheet?.cssRules;
      if (inner?.length && !collect(inner, nested || Boolean(selector) || rule instanceof CSSScopeRule)) return false;
    }
    return affordable > 0 && selectors.size <= MOST_SELECTORS;
  };
  try {
    const told = [...document.styleSheets, ...document.adoptedStyleSheets].every(
      (sheet) => collect(sheet.cssRules, false));
    return told ? new Set(document.querySelectorAll([...selectors].join())) : undefined;
  } catch {
    // A sheet of another origin cannot be read.
    return undefined;
  }
}

/** The document's sheets say nothing of shadow trees. @param {Element} element */
const mayGenerate = (element) => !generating || generating.has(element) || element.getRootNode() !== document
  || shadowOf(element) !== undefined || element.assignedSlot !== null;

/**
 * @param {Element} element
 * @param {'::before' | '::after'} pseudo
 * @returns {string} without the glyphs of icon fonts, which mean nothing as text
 */
function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (content === 'none' || style.display === 'none' || style.visibility !== 'visible') return '';
  let text = '';
  let padded = style.display !== 'inline';
  for (const part of content.match(CONTENT_PART) ?? []) {
    if (part === '/') [text, padded] = ['', true];
    else if (part === 'open-quote') text += '“';
    else if (part === 'close-quote') text += '”';
    else if (part[0] === '"') text += unescaped(part.slice(1, -1));
  }
  text = cased(text.replace(/\p{Co}/gu, ''), style);
  return padded && text ? ` ${text} ` : text;
}

/** @param {string} css the inside of a string */
const unescaped = (css) =>
  css.replace(/\\(?:([\da-f]+) |(.))/g, (_, code, itself) => itself ?? String.fromCodePoint(parseInt(code, 16)));

/** @param {string} text @param {CSSStyleDeclaration} style @returns {string} in the letter case that it is shown in */
function cased(text, style) {
  switch (style.textTransform) {
    case 'uppercase': return text.toUpperCase();
    case 'lowercase': return text.toLowerCase();
    case 'capitalize': return text.replace(/(?<![\p{L}\p{N}\p{M}'’_])\p{Ll}/gu, (first) => first.toUpperCase());
    default: return text;
  }
}

/** @param {string} type a `list-style-type` that counts @param {number} number @returns {string} */
function numeral(type, number) {
  let text = String(number);
  if (/-(alpha|latin)$/.test(type) && number > 0 && number <= 26) text = (number + 9).toString(36);
  else if (type.endsWith('-roman') && number > 0 && number < 4000) {
    text = '';
    let rest = number;
    for (const [letters, value] of ROMAN) for (; rest >= value; rest -= value) text += letters;
  }
  return type.startsWith('upper') ? text.toUpperCase() : text;
}
