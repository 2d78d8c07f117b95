// node tests/web/bench.js [first-frame | speed | workers | longest-task]... [--CHROMIUM-FLAG]...
// The page's figures in docs/benchmarks.md, which gives the method.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { corridor, desktop, launch, linkTo, pageAddress, pageFile, paused, pretendCores, Tab } from "./browser.js";
import { inBrowser, onDesktop, publishedBoards } from "./courses.js";

const flags = process.argv.slice(2).filter((word) => word.startsWith("--"));
const names = process.argv.slice(2).filter((word) => !flags.includes(word));

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const row = (what, figures) => console.log(`${what.padEnd(44)}${figures}`);

// A new browser for each, so that nothing is compiled already.
async function inNewBrowser(work) {
    const browser = await launch(...flags);
    try {
        return await work(await browser.newContext(desktop), browser);
    } finally {
        await browser.close();
    }
}

async function firstFrame() {
    const [times, work] = [[], []];
    for (let run = 0; run < 5; ++run) {
        await inNewBrowser(async (context, browser) => {
            const session = await browser.newBrowserCDPSession();
            const processorSeconds = async () =>
                (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
            const page = await context.newPage();
            await sleep(3000); // For the browser's own start.
            const before = await processorSeconds();
            await page.goto(pageAddress);
            await page.waitForFunction(() => "sokoscope" in window);
            work.push((await processorSeconds()) - before);
            times.push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime / 1000));
        });
    }
    row("Size", `${statSync(pageFile).size.toLocaleString("en")} bytes`);
    row("First frame", `${median(times).toFixed(2)} s by the clock, ${median(work).toFixed(2)} s of processor time`);
}

async function speed() {
    const microban = publishedBoards("microban01_");
    const cases = {
        "BFS, Microban I level 144": [["bfs", 3_000_000, microban[143]]],
        "The strong solver, all of Microban I": microban.map((board) => ["auto", 20_000, board]),
        "The strong solver, XSokoban 1 to 12": publishedBoards("xsokoban").slice(0, 12)
            .map((board) => ["auto", 5000, board]),
    };
    for (const [name, searches] of Object.entries(cases)) {
        const [native, page] = [[], []];
        for (let run = 0; run < 3; ++run) {
            native.push(onDesktop(searches).seconds);
            await inNewBrowser(async (context) => {
                page.push((await inBrowser(await context.newPage(), searches)).seconds);
            });
        }
        const ratio = median(page.map((seconds, run) => seconds / native[run]));
        row(name, `native ${median(native).toFixed(2)} s, page ${median(page).toFixed(2)} s, ${ratio.toFixed(2)} times`);
    }
}

// From opening the level in Play mode until the light is green, or null if that takes too long.
async function secondsToSolve(tab, board) {
    await tab.page.evaluate((link) => (location.href = link), linkTo({ after: 0, board: corridor, mode: "watch" }));
    await tab.shows("0 expanded");
    return tab.page.evaluate(async ([link, most]) => {
        const started = performance.now();
        location.href = link;
        for (let seconds = 0; seconds < most; seconds = (performance.now() - started) / 1000) {
            if (window.sokoscope.lastFrame().texts.some((text) => text.includes("Still winnable"))) {
                return seconds;
            }
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
        return null;
    }, [linkTo({ board, mode: "play" }), 10]);
}

// LEVELS=xsokoban,sasquatch01 names the sets, and EVERY=3 takes every third level.
async function workers() {
    const boards = (process.env.LEVELS ?? "xsokoban").split(",").flatMap(publishedBoards)
        .filter((_, index) => index % Number(process.env.EVERY ?? 1) === 0);
    const times = [];
    for (const cores of [1, 2]) {
        await inNewBrowser(async (context) => {
            await pretendCores(context, cores);
            const tab = await Tab.open(context, paused);
            const seconds = [];
            for (const board of boards) {
                seconds.push(await secondsToSolve(tab, board));
            }
            times.push(seconds);
            row(`Solved by ${cores} in 10 s`, `${seconds.filter((it) => it !== null).length} of ${boards.length}`);
        });
    }
    // A quick level shows only how long the page takes to open it.
    const pairs = times[0].map((one, level) => [one, times[1][level]]).filter((pair) => !pair.includes(null))
        .filter((pair) => Math.max(...pair) >= 1);
    const sum = (index) => pairs.reduce((total, pair) => total + pair[index], 0);
    row("Two workers against one", `${(sum(0) / sum(1)).toFixed(2)} times as fast, on the ${pairs.length} ` +
        "levels that both solved and that took either a second");
}

// Every task of the page's thread while the work goes on, from Chromium's own trace.
async function tasksDuring(browser, tab, work) {
    await browser.startTracing(tab.page, { categories: ["toplevel", "blink.user_timing"] });
    await tab.page.evaluate(() => performance.mark("the page's thread"));
    await work();
    const events = JSON.parse(await browser.stopTracing()).traceEvents;
    const { pid, tid } = events.find((event) => event.name === "the page's thread");
    return events.filter((it) => it.pid === pid && it.tid === tid && it.name.endsWith("RunTask") && it.dur);
}

async function longestTask() {
    const large = publishedBoards("microban01_")[143];
    const hard = publishedBoards("xsokoban")[28];
    const cases = {
        "a flat-out search of 20 s": [{ board: large, mode: "watch", prune: "none" }, async (tab) => {
            await tab.press(...".".repeat(24));
            await tab.shows("Running");
            await sleep(20_000);
        }],
        "a hint of 20 s": [{ board: hard, mode: "play" }, async (tab) => {
            await tab.press("h");
            for (const end = Date.now() + 20_000; Date.now() < end; await sleep(500)) {
                if ((await tab.text()).includes("Think for longer")) {
                    await tab.click("Think for longer");
                }
            }
        }],
        "making and painting the map": [{ after: 0 }, async (tab) => {
            await tab.click("Map", "Run");
            await tab.shows("All 577,863 states");
            await tab.press(...".".repeat(24));
            await tab.shows("Solved in 34 moves");
        }],
        "a GIF export": [{ after: 0 }, (tab) => tab.download("Export", "The search")],
    };
    for (const [name, [scene, work]] of Object.entries(cases)) {
        await inNewBrowser(async (context, browser) => {
            const tab = await Tab.open(context, linkTo(scene));
            const tasks = await tasksDuring(browser, tab, () => work(tab));
            const most = (key) => (tasks.reduce((longest, task) => Math.max(longest, task[key] ?? 0), 0) / 1000).toFixed(1);
            row(`Longest task in ${name}`, `${most("dur")} ms by the clock, ${most("tdur")} ms of processor time`);
        });
    }
}

const parts = { "first-frame": firstFrame, speed, workers, "longest-task": longestTask };
for (const name of names.length > 0 ? names : Object.keys(parts)) {
    await parts[name]();
}
