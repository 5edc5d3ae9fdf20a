// A rehearsal has no OPcache and holds outbound calls back, so its parts are fitted to the live page's time. What the live
// page takes beyond it goes to those calls if there were any, and otherwise to waiting.
let live = live.to_float();
let part = |kind, name, seconds, hook| #{ kind: kind, name: name, seconds: seconds.to_float(), hook: hook };
let parts = [part.call("php", "PHP", profile.core, ""), part.call("database", "database", profile.database, "")];
for own in profile.parts { parts.push(part.call("component", own.name, own.seconds - own.database, own.hook)); }

// Compiling is nearly all of the difference, and nearly all of that is WordPress's own.
let spare = live - profile.seconds;
if spare < 0.0 {
    parts[0].seconds = max(parts[0].seconds + spare, parts[0].seconds / 5.0);
} else {
    let hosts = profile.calls.filter(|made| made.what == "request").map(|made| made.host);
    parts.push(if hosts.is_empty() { part.call("waiting", "waiting", spare, "") } else { part.call("outbound", hosts[0], spare, "") });
}
let total = max(parts.reduce(|sum, each| sum + each.seconds, 0.0), 0.001);
#{ parts: parts.map(|each| each + #{ share: each.seconds / total, seconds: each.seconds / total * live }) }
