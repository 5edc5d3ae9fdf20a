format: 1
operation: woocommerce-health
summary: Check a shop's orders, sessions, scheduled work and caching
phrases: [
  woocommerce check, woocommerce health, woocommerce ok, woo check, order stuck, order pending, order not, order broken,
  order missing, order duplicate, order hold, cart blank, cart wrong, cart else, cart lose, cart other, card testing,
  payment broken, action scheduler order, woocommerce session, shop health order, check order, woocommerce once over,
  basket blank, basket lose, order payment, order paid, order sitting, order processing, order email, order status,
  stock wrong, stock not, woocommerce table, woocommerce action, woocommerce ready, shop ready sale, black friday,
  cart abandoned, checkout cached, cart cached, cart session, subscription renewal, declined card, order double,
  order twice, order charged, order failed, order few, order none, order zero, cart empty, checkout broken payment,
  woocommerce bloat, woocommerce review, shop sale ready, shop checkup, session table, webhooks, pending actions,
  order not arrive, order confirmation, woocommerce database update, actionscheduler, woocommerce notice,
  woocommerce nag]
topics: [
  woocommerce, woo, order, basket, checkout, payment, session, buyer, shopper, coupon, stock, product, paypal, stripe,
  purchase, wc, shopping cart, their cart, add to cart, mini cart, cart items]
target: site
risk: R0
takes_checks: true
discover: [wordpress-wpcli]
diagnose: [triage-site, inspect-shop, inspect-scheduler, inspect-cron]
