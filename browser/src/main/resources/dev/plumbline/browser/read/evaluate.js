// Runs a caller's code in the page's own world, where it leaves nothing behind. The file is one function expression.
// Chrome lifts a page's ban on eval() until the first await, so everything is compiled before that.

/**
 * @this {Element | Window} the target, if there is one
 * @param {string} source
 * @returns {Promise<{type: string, json?: string} | {thrown: string} | {invalid: string}>}
 */
async function evaluate(source) {
  const DEEPEST = 100;
  const MOST_VALUES = 1e6;
  const MOST_SPLITS = 100;
  const el = this === globalThis ? undefined : this;
  const AsyncFunction = evaluate.constructor;

  /** @param {string} body @returns {Function} */
  const compile = (body) => (el ? AsyncFunction('el', body) : AsyncFunction(body));

  /** @param {string} body @returns {Function | undefined} */
  function compiled(body) {
    try {
      return compile(body);
    } catch {
      return undefined;
    }
  }

  /** Global code, whose value is that of its last statement. @returns {Function | undefined} */
  function asScript() {
    if (el || /\bawait\b/.test(source)) return undefined;
    try {
      (0, eval)(`throw 0;${source}`);
    } catch (error) {
      if (error === 0) return () => (0, eval)(source);
    }
    return undefined;
  }

  /** A body that also returns its last statement, if that is an expression. @param {string} code */
  function returningLast(code) {
    // A line that starts with a bracket or an operator continues the one before it.
    const ends = [...code.matchAll(/;|[\n}](?!\s*[-+/([`])/g)].slice(-MOST_SPLITS).reverse();
    for (const { index } of ends) {
      const [head, last] = [code.slice(0, index + 1), code.slice(index + 1)];
      const body = !/^\s*(\{|(async\s+)?function\b|class\b)/.test(last) && compiled(`${head};return (${last}\n)`);
      if (body && compiled(head)) return body;
    }
    return undefined;
  }

  /** @param {Node} node */
  function tagOf(node) {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeValue ?? node.nodeName;
    const attributes = ['id', 'class', 'name', 'type', 'href'].filter((name) => node.hasAttribute(name));
    return `<${node.localName}${attributes.map((name) => ` ${name}="${node.getAttribute(name)}"`).join('')}>`;
  }

  /** Unlike instanceof, it holds for the objects of other frames. @param {unknown} value */
  const classOf = (value) => Object.prototype.toString.call(value).slice(8, -1);
  /** @param {any} value */
  const isNode = (value) => classOf(value) !== 'Object' && value?.nodeType > 0;
  /** @param {string} text */
  const quote = (text) => JSON.stringify(text.toWellFormed());
  const ancestors = new Set();
  let values = 0;

  /** @param {any} value @returns {string} */
  function jsonOf(value) {
    if (++values > MOST_VALUES) throw new RangeError(`The result holds more than ${MOST_VALUES} values`);
    if (value === null || value === undefined) return 'null';
    if (typeof value === 'boolean' || Number.isFinite(value)) return String(value);
    if (typeof value === 'bigint') return quote(`${value}n`);
    if (typeof value === 'function') return quote(`[Function ${value.name || 'anonymous'}]`);
    if (typeof value !== 'object') return quote(String(value));
    if (value.window === value) return '"[Window]"';
    if (ancestors.has(value)) return '"[Circular]"';
    if (ancestors.size >= DEEPEST) return '"[Too deep]"';
    ancestors.add(value);
    const json = jsonOfObject(value);
    ancestors.delete(value);
    return json;
  }

  /** @param {any} value @returns {string} */
  function jsonOfObject(value) {
    const kind = classOf(value);
    if (isNode(value)) return quote(tagOf(value));
    if (/^(Error|DOMException|RegExp|Location|Promise)$/.test(kind)) return quote(String(value));
    if (value[Symbol.iterator]) return `[${Array.from(value, jsonOf).join(',')}]`;
    if (typeof value.toJSON === 'function') return jsonOf(value.toJSON());
    const fields = [];
    // The fields of the browser's own objects are on their prototypes.
    for (const key in value) {
      const field = value[key];
      const shown = field !== undefined && (Object.hasOwn(value, key) || typeof field !== 'function');
      if (shown) fields.push(`${quote(key)}:${jsonOf(field)}`);
    }
    return `{${fields.join(',')}}`;
  }

  // The form is chosen by compiling alone, so that no error at run time can make the code run again.
  const code = source.trim().replace(/;(\s*\/\/[^\n'"`]*)?$/, '');
  const declares = /^((async\s+)?function[\s*]+\w|class\s)/.test(code);
  let run;
  try {
    run = (!declares && compiled(`return (${code}\n)`)) || asScript() || returningLast(code) || compile(source);
  } catch (error) {
    return { invalid: error.message };
  }
  try {
    let value = await run.call(el, el);
    if (typeof value === 'function' && String(value) === code) value = await value.call(el, el);
    if (value === undefined) return { type: 'undefined' };
    return { type: value === null ? 'null' : isNode(value) ? 'node' : typeof value, json: jsonOf(value) };
  } catch (error) {
    values = 0;
    ancestors.clear();
    return { thrown: jsonOf(error) };
  }
}
