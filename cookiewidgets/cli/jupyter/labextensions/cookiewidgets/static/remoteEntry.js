// What JupyterLab asks of a prebuilt extension. Ours imports nothing from it, so needs no bundler.
{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const containers = Reflect.get(window, "_JUPYTERLAB") ?? {};
  containers.cookiewidgets = {
    init() {},
    async get() {
      const { plugin } = await import(new URL("plugin.js", here).href);
      return () => ({ __esModule: true, default: plugin });
    },
  };
  Reflect.set(window, "_JUPYTERLAB", containers);
}
