// Two saves at once make Jupyter ask whether to overwrite a file that "has changed on disk".

const queued = new WeakSet();

/** From now on, each save of this document waits for the one before. @param {any} context */
export function withQueuedSaves(context) {
  if (queued.has(context)) return context;
  queued.add(context);
  const save = context.save.bind(context);
  let latest = Promise.resolve();
  context.save = () => {
    latest = latest.then(save, save);
    return latest;
  };
  return context;
}
