let was = #{};
for mark in before { was[mark.name] = mark.value; }
let changes = [];
for mark in after {
    let old = was.get(mark.name);
    if old == mark.value { continue; }
    changes.push(if mark.name.starts_with("table:") {
        `table ${mark.name.sub_string(6)} was ${if old != () { "altered" } else { "made" }}`
    } else {
        `${mark.name} went from ${old ?? "nothing"} to ${mark.value}`
    });
}
#{ changes: changes }
