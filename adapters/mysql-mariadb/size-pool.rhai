// Chooses a buffer pool's size. It doubles from the server's default, so the number that a person approves
// is still the number when the data has grown a little.

let bytes = 128 * 1024 * 1024;
for doubling in 0..20 {
    if bytes < data && bytes * 2 <= most {
        bytes *= 2;
    }
}

#{ bytes: min(bytes, most) }
