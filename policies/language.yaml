format: 1
policy: language
# The words that `ask` knows. Each operation has its own phrases, which are made of the words on the left here.
# Letter case, apostrophes and endings such as -s, -ed and -ing make no difference.
language:
  synonyms:
    server: [host, box, machine, vps, vm]
    shop: [store, webshop, storefront]
    not: [
      "no", cant, cannot, wont, doesnt, dont, isnt, arent, didnt, hasnt, havent, wasnt, werent, couldnt, aint, never, unable,
      nobody, nothing, none, stopped, neither, without]
    slow: [
      slowly, slower, slowest, slowness, slowdown, sluggish, crawling, laggy, lag, dragging, glacial, snail, molasses,
      treacle, takes ages, taking ages, takes long, takes so long, takes a long, takes an age, latency, ttfb,
      response time, load time, time to first byte, seconds to, secs to, bogged, eternity, unusable, sloow, slooow,
      molases, used to be snappy, used to be fast, used to be quick, so long, chugging, creeping, wading, tortoise,
      slower than, grind, grinding, apdex, p95, p99, half a minute, give up waiting, feels heavy, dial up, dialup,
      crawl, plodding, unbearable, painful, delay, delayed response, slow motion, watching paint, forever,
      takes too long, too long to load, for ages to, barely moving, barely loads, barely usable, hourglass,
      loading circle, takes a while, taking a while, takes its time, long time, long wait, drag, sluggishness, unusably,
      like mud, through mud, syrup, sloth, turtle, a dog, stalls, stall, stutter, pause, ponderous, like 1998, kettle,
      cup of tea, falls asleep, not as fast, not as quick, lost its speed, render time, page time, latencies, gone slow,
      for ever, ages to, minutes to, a minute to, a full minute, wheel goes, wheel spins, little wheel, spinning wheel,
      make a coffee, get a coffee, coffee break]
    timeout: [
      time out, times out, etimedout, timing out, took too long to respond, no response within, deadline exceeded,
      gives up after, hang, hung, freeze, frozen]
    broken: [
      broke, break, busted, borked, down, offline, dead, died, crash, outage, unavailable, unreachable, inaccessible,
      unresponsive, fail, failure, kaput, wrong, garbled, mangled, messed, weird, gone, disappeared, vanished,
      fell over, falling over, toast, hosed, acting weird, never came back, empty reply, not alive, killing]
    error: [errors, err, exception, warning, eror, errror]
    fatal: [uncaught, segfault, stack trace, fatel]
    blank: [white, empty]
    page: [screen, homepage, website, site]
    database: [db, mysql, mariadb, mysqld, sql, innodb]
    query: [select]
    php: [fpm]
    web: [nginx, apache, apache2, httpd]
    worker: [children, child, max children, wokers, workrs]
    exhausted: [
      maxed, saturated, saturation, exhaustion, used up, all busy, busy, ran out, run out, running out, out of, starved,
      full, at capacity, at the limit, tied up, pegged, depleted, at max, at limit, at its limit, hit the limit,
      none free, all in use, all taken, all occupied, reached pm, reached max, reached its, reached the limit,
      limit reached]
    disk: [drive, storage, filesystem, partition, volume, ssd, mount, df, harddisk, diskspace, hosting space, du, ncdu]
    memory: [ram, mem, memavailable, rss, resident, free m, oom, swap]
    cpu: [processor, cpus, all cores, both cores, the cores]
    high: [
      spike, spiking, pegged, pinned, maxed, heavy, huge, climbing, through the roof, soaring, skyrocketing, elevated,
      hot, crazy, insane, exceeded, over, above, critical, "100", eating, hogging, chewing, burning, hammering,
      hammered, thrashing, saturated, melting]
    plugin: [
      addon, add on, plug in, outdated extensions, some extension, new extension, an extension, two extensions,
      the extensions]
    conflict: [clash, incompatible, incompatibility, fighting, interfering, collide, play nice, play nicely, play well, get along]
    activate: [
      enable, switch on, turn on, turned on, added, activation, installed a, installing a, install a, installed the,
      installing the, installed this, installed some, installed that]
    deactivate: [disable, switch off, turn off]
    scheduled: [schedule, recurring, automated]
    job: [
      task, event, action, newsletter, email, digest, import, reminder, sync, feed, report, renewal, invoice, cleanup,
      export]
    hacked: [
      hack, hacker, compromised, compromise, breached, breach, infected, infection, defaced, pwned, hijacked, malware,
      virus, backdoor, webshell, trojan, break in, broke in, broken into, malicious, injected, injection, cryptominer,
      blacklisted, deceptive, tampered, skimmer, ransomware, miner, obfuscated, unauthorised, unauthorized access,
      someone got in, taken over, cracked, fraudulently, fraud, cards stolen, intruder, wasnt us, not us, wasnt me,
      none of us, nobody here, nobody on our, we didnt write, we never wrote, we didnt add, we didnt put,
      we never added, we didnt create, we never made, didnt post, never posted, someone changed, someone else has,
      someone has been, malwear, back door, cmdshell, shell found, clamav, maldet, imunify, prove theyre human,
      fake captcha, never uploaded, didnt upload, bad terms, phishing, intrusion, exploit, nulled, phoning home, skull,
      owned by, enumerating, enumeration, isnt mine, not mine, reinfected, keeps coming back, rewrites itself]
    spam: [
      spammy, viagra, cialis, casino, pharma, pharmacy, porn, gambling, betting, scam, pills, replica, essay writing,
      loans, adult, crypto, bitcoin, lottery, prize, weight loss, knockoff, handbags, chinese, japanese, russian,
      gibberish, foreign, popups, pop ups, dating site, dating pages, dodgy, shady, sketchy, nasty, rude, dirty,
      sweepstakes, giveaway, fake, counterfeit, slots, vape, payday]
    strange: [
      unknown, suspicious, odd, weird, dodgy, shady, sketchy, unfamiliar, rogue, mystery, random, unrecognised,
      unrecognized, recognise, recognize, fishy, never seen, dont know, cant explain, unexplained, bogus]
    admin: [administrator, user, account]
    backup: [
      back up, backed up, snapshot, dump, bakup, backp, bkp, offsite, a copy, fresh copy, spare copy, safe copy,
      recent copy, any copy, saved copy, tarball, tar gz, sql gz, restore point, archive]
    check: [checkup, review, inspect, verify, assess, once over, look over, sweep, scan, audit]
    ok: [okay, fine, alright, all right, healthy, shape]
    purge: [clear, flush, empty, wipe, bust, invalidate, reset, nuke, get rid of, drop]
    update: [upgrade, patch, bump, install, apply]
    restart: [bounce, reboot, kick, cycle, recycle, off and on, turn off and on]
    make: [
      take, create, run, do a, grab, kick off, trigger, start, save, need a, want a, need a fresh, need a new,
      need a full, need a quick]
    restore: [recover, revert, roll back, rollback, roll, put back]
    raise: [increase, enlarge, tune, resize, bump, give, add]
    limit: [throttle, block, rate limit, ban]
    delete: [remove, purge, prune, trim, clean, clear, expire]
    "502": [bad gateway]
    "504": [gateway timeout, gateway time out]
    redirect: [
      bounced, bounces, sent to, sends, taken to, takes you to, forwarded, ends up on, end up on, lands on, land on]
    performance: [perf]
    optimise: [optimize, optimisation, optimization]
  filler: [
    a, an, the, and, or, but, of, to, in, "on", at, for, from, by, with, is, are, was, were, be, been, has, have, had, it, its,
    this, that, these, there, i, we, our, my, you, your, me, us, can, could, would, do, does, did, please, pls, hi, hello, hey,
    thanks, what, why, how, when, which, who, out, up, find, so, if, as, any, all, just, again, now, site, sites, host, hosts,
    website, web, com, www, http, https]
  lead_ins: [
    please, pls, plz, kindly, can, could, would, will, you, u, we, i, id, someone, somebody, want, wants, need, needs,
    like, to, lets, let, us, just, go, ahead, and, then, now, time, hi, hey, hello, ok, also, so, quickly, me, help,
    the, client, customer, asks, should, graceful, gracefully, full, fresh, quick, monthly, weekly, routine, nginx, fpm,
    mysql, mariadb, redis, cache, wp, systemctl, sudo, service]
  requests: [
    please, pls, can you, could you, would you, go ahead and, needs a, need a, need you to, want to, like to, time to,
    that we, would like a, wants a, asks us to, asked us to, needs us to, when you can, ok to, approved to]
  everything: [
    all site, all the site, all our site, all my site, all of our site, all of the site, every site, every single site,
    all server, all the server, all our server, all three server, every server, all website, all our website,
    every website, everywhere, everything, estate, fleet, across the board, each site, any site, any of our site,
    any of the site, any server, any of our server, any of the server, which site, which of our site, which server,
    whole lot, all of them, all the wordpress site, all wordpress site, all client site, every client site,
    all seven site, server all, site all, all of our server, all of the server, across all, anywhere, all our,
    all of our, any of our, any of them, each of our, every one of, all clients, whole estate, every wordpress site,
    the estate, every one of our]
  forbids: [never, do not, dont, must not, mustnt, forbidden, not allowed]
  asks_first: [approval, ask first, ask before, ask me, automatically, unattended, auto]
  secrets:
    - '(?i)\b(?:password|passphrase|pass|pwd?|secret|token|key)\b(?: +(?:for|of) +\S+)?(?: +(?:is|was)(?: +now)? +| *: *)(?<secret>\S*[^a-z\s.,)]\S*)'
  longest_window: 2d
