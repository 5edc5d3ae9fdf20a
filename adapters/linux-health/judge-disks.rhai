// A trend is trusted for no more than fifty times as long as it was watched.
let judged = [];
for disk in disks {
    let mount = disk.mount;
    let before = earlier.find(|before| before.mount == mount);
    let lasts = ();
    if before != () && before.free > disk.free && seconds > 0 {
        let left = disk.free.to_float() / (before.free - disk.free).to_float() * seconds;
        if left < horizon && left < seconds * 50 { lasts = left; }
    }
    let used = 1.0 - disk.free.to_float() / max(disk.size, 1).to_float();
    let no_inodes = disk.inodes > 0 && disk.free_inodes.to_float() < disk.inodes.to_float() * (1.0 - full_share);
    let is_full = used > full_share && disk.free < ample;
    judged.push(disk + #{ used: used, lasts: lasts, no_inodes: no_inodes, low: is_full || no_inodes || lasts != () });
}
#{ disks: judged }
