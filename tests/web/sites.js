// A site that serves the page, and a course site that shows it in a frame. Both are on this machine.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { linkTo, pageFile } from "./browser.js";

export async function startSites(after) {
    const server = createServer((request, response) => {
        const { pathname, searchParams } = new URL(request.url, "http://localhost");
        response.setHeader("Content-Type", "text/html");
        response.end(pathname === "/course" ? searchParams.get("html") : readFileSync(pageFile));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    after(() => server.close().closeAllConnections());
    const { port } = server.address();
    const page = (scene) => linkTo(scene, `http://127.0.0.1:${port}/sokoscope.html`);
    // To a browser, localhost and 127.0.0.1 are different sites.
    const course = (scene, { attributes = "", host = "localhost", embed = true } = {}) => {
        const html = `<body style="margin: 0; height: 3000px">
            <iframe src="${page(scene)}${embed ? "&embed" : ""}" width="1100" height="620" style="border: 0" ${attributes}></iframe>
            <input id="after">`;
        return `http://${host}:${port}/course?html=${encodeURIComponent(html)}`;
    };
    return { page, course };
}

// What the page warns of, if anything.
export const cautionOf = (tab) =>
    tab.page.evaluate(() => (document.getElementById("caution").hidden ? "" : document.getElementById("caution").innerText));
