// The lines of a snapshot. Text that flows together shares a line; each control has its own.

/** Deeper groups are not indented further, so that the output stays linear in size. */
const DEEPEST_INDENT = 8;
const INDENTS = Array.from({ length: DEEPEST_INDENT + 1 }, (_, depth) => ' '.repeat(depth));
/** How our own lines start. Page text that starts so is quoted. */
const OWN_LINE = new RegExp(`^(?:${
  [...NAMED_BY_CONTENT, ...FIELDS, ...GROUPS, ...PICTURES, ...GAUGES, 'clickable', 'row', 'text'].join('|')
})(?: ["[]|(?: modal)?:$)`);
const BULLET = '*';

class Outline {
  /** @type {string[]} */
  lines = [];
  depth = 0;
  /** Inline text that has no line yet. */
  run = '';
  /** Whether the run's spaces show as they are, like the indentation of code. */
  spaced = false;
  /** What goes before the next text: a list item's marker, or the bars between cells. */
  lead = '';
  /** Whether the next text starts a line. It is put off, so that a cell of one paragraph stays in its row. */
  broken = false;

  /** @param {string} text */
  write(text) {
    if (this.broken || this.lead || !this.run) {
      if (!text.trim()) return;
      if (this.broken) this.flush();
      if (this.lead) this.run += ` ${this.lead} `;
      this.lead = '';
    }
    this.run += text;
  }

  /** @param {string} text with line breaks that show @param {boolean} spaced whether its spaces show too */
  writePreformatted(text, spaced) {
    text.split('\n').forEach((line, index) => {
      if (index || this.broken) this.flush();
      if (spaced && !this.lead) {
        this.spaced = true;
        this.run += line.replaceAll('\t', '    ');
      } else this.write(line);
    });
  }

  breakLine() {
    if (!this.lead) this.broken = true;
  }

  /** A line of our own, such as a control's. @param {string} line @returns {number} its index */
  add(line) {
    this.endText();
    return this.push(line);
  }

  /** A bullet says nothing without text; a number or a bar does. */
  endText() {
    if (this.lead && this.lead !== BULLET) this.run += ` ${this.lead}`;
    this.lead = '';
    this.flush();
  }

  /** @param {string} line @returns {number} its index */
  push(line) {
    return this.lines.push(INDENTS[Math.min(this.depth, DEEPEST_INDENT)] + line) - 1;
  }

  flush() {
    const text = this.run && tidy(this.run);
    if (OWN_LINE.test(text)) this.push(titled('text', text));
    else if (text) this.push(this.spaced ? this.run.trimEnd().replace(/[^ ]+(?: [^ ]+)*/g, tidy) : text);
    this.run = '';
    this.spaced = false;
    this.broken = false;
  }

  /** Indents what `content` adds. @param {() => void} content */
  indent(content) {
    this.flush();
    this.depth++;
    content();
    this.endText();
    this.depth--;
  }

  /** A row that takes several lines gets a line above them. @param {() => void} cells */
  row(cells) {
    const start = this.add('row:');
    this.indent(cells);
    if (this.lines.length - start <= 2) {
      const [, only] = this.lines.splice(start);
      if (only && /[^ |]/.test(only)) this.push(only.trimStart());
    }
  }

  nextCell() {
    this.lead = this.lead ? `${this.lead} |` : '|';
    this.broken = false;
  }
}
