import { after, test } from "node:test";
import { scratchFile, tabOpener } from "./browser.js";

const newTab = await tabOpener(after);

test("a solution file that is dropped with its level is the best known, and is not played", async (t) => {
    const tab = await newTab(t);
    await tab.click("Play");
    const level = "#########\n#####   #\n#.@$    #\n#####   #\n#########\n";
    await tab.drop(scratchFile("pair.sol", "3rurrd5l"), scratchFile("pair.xsb", level));
    await tab.shows("Best known");
    await tab.shows("Move 0 of 0");
    await tab.press("h");
    await tab.shows("Stage 1 of 2");
    await tab.press("j");
    await tab.shows("This box must first move away from its goal");
});
