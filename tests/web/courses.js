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

// Both give each search's course, and the processor time of them all.

export function onDesktop(searches) {
    const output = execFileSync(join(desktopBuild, "courses"), wordsOf(searches), { encoding: "utf8" });
    const courses = output.trim().split("\n");
    return { seconds: Number(courses.pop()), courses };
}

// A program in a browser has no clock for processor time, so Chromium is asked.
export async function inBrowser(page, searches) {
    await page.addScriptTag({ path: join(webBuild, "courses.js") });
    await page.evaluate(async () => {
        window.printed = [];
        window.program = await window.createProgram({ print: (line) => window.printed.push(line) });
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const threadTime = async () =>
        (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
    const started = await threadTime();
    const courses = await page.evaluate((words) => {
        window.program.callMain(words);
        return window.printed.slice(0, -1);
    }, wordsOf(searches));
    return { seconds: (await threadTime()) - started, courses };
}
