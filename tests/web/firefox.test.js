import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { assertColour, corridor, linkTo, onPath, paused, Tab } from "./browser.js";

test("in Firefox the page paints, searches, runs a worker and remembers", async (t) => {
    const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: onPath("firefox-esr"),
        defaultViewport: { width: 1280, height: 720 },
        timeout: 120_000,
        extraPrefsFirefox: {
            // As users have it. Puppeteer would turn it off.
            "security.fileuri.strict_origin_policy": true,
            "layout.css.prefers-color-scheme.content-override": 0,
        },
    });
    t.after(() => browser.close());
    const tab = await Tab.open(browser, paused);
    assertColour((await tab.pixels()).at(...(await tab.square(0, 0))), "wall");
    await tab.click("Step", "Step");
    await tab.shows("2 expanded");
    await tab.page.evaluate((link) => (location.href = link), linkTo({ board: corridor, mode: "play" }));
    await tab.says("Still winnable");
    await tab.press("ArrowRight", "ArrowRight");
    await tab.reload();
    await tab.says("moves 2\n");
    await tab.click("Edit", "Title");
    await tab.page.keyboard.type("Añ");
    await tab.shows("Añ");
});
