// `require` loads the parser at its first use, which a plan of built-in nodes never comes to.
// eslint-disable-next-line @typescript-eslint/no-require-imports, no-undef
exports.pythonParser = () => require('@lezer/python').parser;
