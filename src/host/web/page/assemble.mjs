// node assemble.mjs OUT.html PROGRAM.js ICON.svg [NAME=NOTICE_FILE]...
// Puts the compiled program, the scripts of this folder and the notices into one HTML file.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [output, program, icon, ...notices] = process.argv.slice(2);

/** @type {(name: string) => string} */
const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** @type {(...sources: string[]) => string} */
const script = (...sources) => {
    const text = `"use strict";\n${sources.join("\n")}`;
    if (/<\/script|<!--/i.test(text)) {
        throw new Error("a script holds markup that would end it early");
    }
    return text;
};

/** @type {(argument: string) => string} */
const notice = (argument) => {
    const [name, file] = argument.split(/=(.*)/);
    const text = `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(file, "utf8")}`;
    return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
};

const pageScripts = "device jobs storage address caution files lettering canvas keys input typing status main".split(" ");

/** @type {Record<string, string>} */
const parts = {
    icon: readFileSync(icon).toString("base64"),
    notices: notices.map(notice).join("\n\n"),
    wasm: gzipSync(readFileSync(program.replace(/js$/, "wasm")), { level: 9 }).toString("base64"),
    shared: script(readFileSync(program, "utf8"), beside("program.js")),
    worker: script(beside("worker.js")),
    page: script(...pageScripts.map((name) => beside(`${name}.js`))),
};
writeFileSync(output, beside("page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]));
