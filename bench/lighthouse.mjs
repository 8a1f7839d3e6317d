// Audits pages at Lighthouse's quickest for its default checks: in one process
// and one browser, with no report written. Arguments: Chromium's path, then the pages.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";

const [chromePath, ...pages] = process.argv.slice(2);
const chromeFlags = ["--headless", "--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
if (process.getuid?.() === 0) chromeFlags.push("--no-sandbox");

const chrome = await launch({ chromePath, chromeFlags });
try {
  for (const page of pages) {
    const { lhr } = await lighthouse(page, { port: chrome.port, logLevel: "silent" });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    console.log("audited", page);
  }
} finally {
  chrome.kill();
}
