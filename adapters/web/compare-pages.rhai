// What is wrong with a page whatever it was like before. A password or a firewall is no fault.
fn fault(page) {
    if page.status == 0 {
        "does not answer"
    } else if page.status >= 500 || (page.name == "/" && page.status == 404) {
        `answers ${page.status}`
    } else if page.status == 200 && !page.complete {
        "is cut short"
    } else if !page.found {
        "lacks the text that it must have"
    }
}

let broken = [];
let worse = [];
for (page, at) in after.pages {
    page.name = names[at];
    let wrong = fault(page);
    if wrong != () { broken.push(`${page.name} ${wrong}`); }
    let was = if before != () && at < before.pages.len() { before.pages[at] };
    if was == () { continue; }
    was.name = page.name;
    if fault(was) != () { continue; }

    if wrong != () {
        worse.push(`${page.name} ${wrong}`);
    } else if page.status != was.status && !(page.status == 200 && was.status >= 400) {
        worse.push(`${page.name} answers ${page.status}, where it answered ${was.status}`);
    } else if was.from_php && !page.from_php {
        worse.push(`${page.name} no longer comes from PHP`);
    } else if page.seconds > was.seconds * slowdown && page.seconds > was.seconds + slack {
        worse.push(`${page.name} takes ${page.seconds} s, where it took ${was.seconds} s`);
    }
}

let lost = |asset| asset.status == 0 || asset.status >= 400;
let known = if before == () { [] } else { before.assets.filter(lost).map(|asset| asset.path) };
for asset in after.assets.filter(lost) {
    if asset.path !in known { worse.push(`${asset.path} answers ${asset.status}`); }
}
#{ broken: broken, worse: worse }
