// An ESLint rule: what people read comes from the catalogues, and only once one has been loaded.
const WORD = /\p{L}{2}/u;
/** A capital that starts a word, or two words in a row. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+(?![\p{L}\d+-])|\p{L}{2}[,.:]? \p{Ll}{2}/u;
/** Attributes, members and functions whose text is shown. */
const SHOWN = /^(aria-label|alt|label|placeholder|title|toast|announce|useTitle)$/;
/** Those whose text is for programs. */
const TECHNICAL =
  /^(class|classes|d|transform|rel|accept|querySelector(All)?|closest|matches|matchMedia|lazy)$/;
/** The product, keys of the keyboard, and words of HTTP and PGN. */
const FIXED =
  /^\W*(Plyboard|Enter|Escape|Home|End|Tab|Backspace|Delete|Shift|Control|Alt|Meta|Bearer|XXXX)\W*(XXXX)?$/;
const CODE = new Set(["code", "kbd", "pre"]);

const nameOf = (node) => node?.name?.name ?? node?.name ?? node?.property?.name ?? node?.value;
const PASSING = new Set([
  "ConditionalExpression",
  "LogicalExpression",
  "TemplateLiteral",
  "JSXExpressionContainer",
]);

/** The node that takes this text, past the expressions that only hand it on. */
function takerOf(node) {
  let { parent } = node;
  while (PASSING.has(parent.type)) ({ parent } = parent);
  return parent;
}

export default {
  meta: {
    messages: {
      loose: "Put this text in web/locales/en, and show it with t().",
      early: "No catalogue is loaded yet. Call t() in a function.",
    },
  },
  create(context) {
    const check = (node, text) => {
      if (!WORD.test(text) || FIXED.test(text)) return;
      const taker = takerOf(node);
      if (/^(TS|Import|Export|BinaryExpression|SwitchCase)/.test(taker.type)) return;
      if (taker.key === node || taker.property === node) return;
      const name = String(nameOf(taker.openingElement ?? taker.callee ?? taker.key ?? taker));
      const isChild = /^JSX(Element|Fragment)$/.test(taker.type);
      if (isChild ? CODE.has(name) : TECHNICAL.test(name)) return;
      // A table may hold a message's id under such a name.
      const shown = isChild || (SHOWN.test(name) && taker.type !== "Property");
      if (shown || PROSE.test(text)) context.report({ node, messageId: "loose" });
    };
    return {
      JSXText: (node) => check(node, node.value),
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      TemplateElement: (node) => check(node, node.value.cooked),
      "CallExpression[callee.name=/^(t|rich)$/]:not(:function *)": (node) =>
        context.report({ node, messageId: "early" }),
    };
  },
};
