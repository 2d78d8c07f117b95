// The page's side of host/web/worker.cpp: a web worker for each job under way.

/** @typedef {{kind: number, request: Bytes, files: NamedBytes[]}} Order */
/**
 * @typedef {object} News
 * @property {"progress" | "reply" | "failure" | "no memory"} what
 * @property {Bytes} bytes
 * @property {boolean} spent Whether the worker should take no other job.
 */

class WorkerPool {
    /** @type {Worker[]} */
    #idle = [];
    #module;
    #script;

    /**
     * @param {WebAssembly.Module} module
     * @param {string} source
     */
    constructor(module, source) {
        this.#module = module;
        this.#script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    }

    /** Keeps one worker ready, so that the next job need not wait for one to start. */
    warmUp() {
        if (this.#idle.length === 0) {
            const worker = new Worker(this.#script);
            worker.onerror = () => this.#idle.splice(0);
            worker.postMessage(this.#module);
            this.#idle.push(worker);
        }
    }

    /** @returns {Worker} */
    take() {
        this.warmUp();
        return /** @type {Worker} */ (this.#idle.pop());
    }

    /**
     * @param {Worker} worker
     * @param {boolean} spent
     */
    giveBack(worker, spent) {
        const mostIdle = 4; // As many as the largest team of solvers.
        worker.onmessage = null;
        if (spent || this.#idle.length >= mostIdle) {
            worker.terminate();
            this.warmUp();
        } else {
            this.#idle.push(worker);
        }
    }
}

class Errand {
    /** @type {News | null} */
    outcome = null;
    /** @type {Bytes | null} */
    #progress = null;
    /** @type {(news: News) => void} */
    #end;

    /**
     * @param {WorkerPool} pool
     * @param {Order} order
     * @param {() => void} onEnd
     */
    constructor(pool, order, onEnd) {
        const worker = pool.take();
        this.#end = (news) => {
            if (this.outcome === null) {
                this.outcome = news;
                pool.giveBack(worker, news.spent);
                onEnd();
            }
        };
        worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
            if (data.what === "progress") {
                this.#progress = data.bytes;
            } else {
                this.#end(data);
            }
        };
        worker.onerror = () => this.#fail("this browser would not run a web worker");
        const parts = [order.request, ...order.files.map((file) => file.bytes)];
        worker.postMessage(order, parts.map((bytes) => bytes.buffer));
    }

    /** @returns {Bytes | null} */
    takeProgress() {
        const latest = this.#progress;
        this.#progress = null;
        return latest;
    }

    /** A busy worker hears nothing, so it must be ended. Most jobs are done before that. */
    cancel() {
        const graceMilliseconds = 50;
        setTimeout(() => this.#fail("cancelled"), graceMilliseconds);
    }

    /** @param {string} cause */
    #fail(cause) {
        this.#end({ what: "failure", bytes: new TextEncoder().encode(cause), spent: true });
    }
}
