format: 1
operation: wordpress-performance-audit
summary: Split the time of a site's page, and rank what would shorten it
phrases: [
  performance check, performance report, pagespeed, page speed, speed up, speed check, faster, quicker, snappier,
  core web vitals, lighthouse, gtmetrix, lcp, improve speed, improve performance, improve slow, breakdown time, profile,
  rank fixes, biggest wins, quick wins, load faster, what slow most, performance audit, speed audit, speed score,
  speed report, shave, tune performance, speed test, webpagetest, performance baseline, page time spent, tuning,
  benchmark, time breakdown, quicken, under second, under seconds load, ranked list, where time go, worth doing,
  core web vitals score, vitals, reduce response, break down time, where time goes, time go, page faster, load quicker,
  speed improve, speed suggestions, performance review, performance recommendations, fast as possible, trim load time,
  first byte improve, cls, inp, low hanging fruit, baseline timing, page timing, optimise load, object cache help,
  object cache worth, object cache buy, cdn help, caching help, make faster, slow optimise, performance check page,
  as fast as, catch up fast, generation time, plugin add time, plugin slowest, heaviest plugin, autoload bloat,
  costing request, optimise page, optimise site, optimise speed, to optimise, optimise what]
topics: [performance, speed]
target: site
risk: R0
opens_incident: true
set: { slow_reply: 1500ms }
like: investigate-site-down
diagnose: [split-page-time, inspect-page-cache, inspect-autoload, inspect-opcache, inspect-processes, inspect-php-pool, inspect-db-activity]
