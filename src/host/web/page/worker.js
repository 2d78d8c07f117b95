// Inside a web worker: runs one job after another, as jobs.js sends them.

/** @type {Promise<Program>} */
let workerProgram;

// A module's memory never shrinks, so a worker that has needed more than this is not kept.
const mostIdleBytes = 128 * 1024 * 1024;

/** @param {MessageEvent<WebAssembly.Module | Order>} message */
self.onmessage = async ({ data }) => {
    let heapBytes = () => Infinity;
    /** @type {(what: News["what"], view: Bytes) => void} */
    const post = (what, view) => {
        const bytes = view.slice();
        const spent = heapBytes() > mostIdleBytes;
        self.postMessage({ what, bytes, spent }, { transfer: [bytes.buffer] });
    };
    if (data instanceof WebAssembly.Module) {
        workerProgram = instantiate(data, {});
        return;
    }
    try {
        const program = await workerProgram;
        heapBytes = () => program.HEAPU8.length;
        Object.assign(program, { host: { post } });
        placeFiles(program, data.files);
        program.runJob(data.kind, data.request);
        data.files.forEach(({ path }) => program.FS.unlink(path));
    } catch (error) {
        heapBytes = () => Infinity;
        const what = error instanceof RangeError ? "no memory" : "failure";
        post(what, new TextEncoder().encode(`the worker stopped (${error})`));
    }
};
