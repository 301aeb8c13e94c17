// Two things that a widget cannot do for itself. Notebooks with none of our widgets are left alone.
//
// A reload reads the notebook from disk, so a game survives only if its output has been saved.
// And an output whose kernel has gone would say "model not found", though it holds a picture.

const VIEW = "application/vnd.jupyter.widget-view+json";
const DOCUMENTS = "@jupyterlab/docmanager-extension:plugin";
const SAVE_AFTER = 300; // Milliseconds of quiet.
const RUN_ALL =
  '<p class="cookiewidgets-asleep" style="padding:6px 14px;border-radius:14px;width:fit-content;' +
  'background:#ffcf4d;color:#3b2416;font-weight:600">' +
  "This is only a picture. To play, choose Run \u25b8 Run All Cells in the menu.</p>";

export const plugin = {
  id: "cookiewidgets:notebooks",
  autoStart: true,
  /** @param {any} app */
  activate(app) {
    const watched = new WeakSet();
    function watchNotebooks() {
      for (const panel of app.shell.widgets("main")) {
        if (watched.has(panel) || !panel.context?.model?.cells) continue;
        watched.add(panel);
        saveNewWidgets(panel.context, app.serviceManager.settings);
        showPictures(panel.context);
      }
    }
    app.shell.currentChanged?.connect(watchNotebooks);
    app.restored.then(watchNotebooks);
  },
};

/** The outputs that show widgets, if any of them is ours. @param {any} notebook @returns {any[]} */
function widgetOutputs(notebook) {
  const shown = [...notebook.cells]
    .flatMap(({ outputs }) => Array.from({ length: outputs?.length }, (_, i) => outputs.get(i)))
    .filter((output) => VIEW in output.data);
  const ours = (/** @type {any} */ { data }) => /class="cookiewidgets-/.test(data["text/html"]);
  return shown.some(ours) ? shown : [];
}

/** Autosave at once when a widget appears, unless autosave is off.
 * @param {any} context @param {any} settings */
async function saveNewWidgets(context, settings) {
  await context.ready;
  const ids = () => widgetOutputs(context.model).map(({ data }) => data[VIEW].model_id);
  let [saved, soon] = [new Set(ids()), 0];
  async function save() {
    if (context.isDisposed || ids().every((id) => saved.has(id))) return;
    saved = new Set(ids());
    const { autosave = true } = (await settings.fetch(DOCUMENTS)).settings;
    if (autosave && context.contentsModel?.writable) await context.save();
  }
  context.model.contentChanged.connect(() => {
    clearTimeout(soon);
    soon = setTimeout(() => save().catch(console.warn), SAVE_AFTER);
  });
}

/** Put its picture in place of each widget that the kernel does not know. @param {any} context */
async function showPictures(context) {
  await context.ready;
  const outputs = widgetOutputs(context.model);
  if (!outputs.length) return;
  await context.sessionContext.ready;
  const { kernel } = context.sessionContext.session ?? {};
  const reply = await kernel?.requestCommInfo({ target_name: "jupyter.widget" });
  const wasDirty = context.model.dirty;
  for (const output of outputs) {
    const { [VIEW]: view, "text/html": picture = "", ...others } = output.data;
    if (!view || view.model_id in (reply?.content.comms ?? {})) continue;
    output.setData({ data: { ...others, "text/html": RUN_ALL + picture } });
  }
  context.model.dirty = wasDirty;
}
