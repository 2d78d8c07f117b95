// Runs courses.cpp on the desktop and in the browser. A search is [engine, most expansions, board].

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { desktopBuild, webBuild } from "./browser.js";

const published = "/usr/share/games/cavepacker/maps";

export function publishedBoards(prefix) {
    const names = readdirSync(published).filter((it) => it.startsWith(prefix) && it.endsWith(".sok"));
    const rowsOf = (name) => readFileSync(join(published, name), "latin1").match(/^ *#[ #@+$*.]*/gm);
    return names.sort().map((name) => rowsOf(name).join("\n"));
}

const wordsOf = (searches) => searches.flat().map(String);
const parsed = (line) => ({ course: line.split("\t")[0], seconds: Number(line.split("\t")[1]) });

export function onDesktop(searches) {
    const output = execFileSync(join(desktopBuild, "courses"), wordsOf(searches), { encoding: "utf8" });
    return output.trim().split("\n").map(parsed);
}

export async function inBrowser(page, searches) {
    if (!(await page.evaluate(() => "createProgram" in window))) {
        await page.addScriptTag({ path: join(webBuild, "courses.js") });
    }
    const lines = await page.evaluate(async (words) => {
        const printed = [];
        await window.createProgram({ arguments: words, print: (line) => printed.push(line) });
        return printed;
    }, wordsOf(searches));
    return lines.map(parsed);
}
