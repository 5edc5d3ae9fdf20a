// A pool with no worker now is reckoned at the largest worker of any other.
let largest = workers.reduce(|most, seen| max(most, seen.worker_memory), 0);
let all = [];
for pool in pools {
    let seen = workers.find(|seen| seen.name == pool.name);
    let each = if seen == () { largest } else { seen.worker_memory };
    let limit = pool.max_children ?? 0;
    all.push(#{ name: pool.name, workers: limit, each: each, memory: limit * each });
}
all.sort(|a, b| b.memory - a.memory);
#{ pools: all, total: all.reduce(|sum, pool| sum + pool.memory, 0) }
