// Writes a learner's answer into its cell's metadata, in JupyterLab and its relatives.
// See widgets/kept_answers.py.

const KEY = "cookiewidgets";

/** @param {Model} model @returns {(entry: ToKeep | null | undefined) => void} */
export function keeperFor(model) {
  let written = "";
  return (entry) => {
    if (!entry || JSON.stringify(entry) === written) return;
    written = JSON.stringify(entry);
    const cells = model.widget_manager?.context?.model?.cells ?? [];
    const cell = [...cells].find(({ id }) => id === entry.cell);
    const answers = { ...cell?.getMetadata(KEY)?.answers, ...entry[KEY].answers };
    cell?.setMetadata(KEY, { ...entry[KEY], answers });
  };
}
