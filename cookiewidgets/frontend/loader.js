// Links the modules that Python sent as text. See __init__.py.

/**
 * @param {Record<string, string>} sources each module's text, after those that it imports
 * @param {string[]} wanted the modules whose views this widget draws
 */
export async function load(sources, wanted) {
  /** @type {Record<string, string>} */
  const urls = {};
  for (const [name, source] of Object.entries(sources)) {
    const linked = source.replace(
      /from "\.\/([\w-]+)\.js"/g,
      (_, other) => `from "${urls[other]}"`,
    );
    urls[name] = URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
  }
  const [main, ...parts] = await Promise.all(["mount", ...wanted].map((m) => import(urls[m])));
  for (const url of Object.values(urls)) URL.revokeObjectURL(url);
  const views = Object.assign({}, ...parts.map((part) => part.views));
  return {
    render: (/** @type {{model: Model, el: HTMLElement}} */ host) => main.mount(host, views),
  };
}
