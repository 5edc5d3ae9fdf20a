format: 1
case: mail-failing-queued
summary: Messages pile up for a relay that is gone
source: Recorded on a lab host; model-labelled
lab: { fault: hold-mail }
run: { operation: investigate-site-down, site: shop.test }
expect:
  outcome: diagnosed
  primary: { cause: mail-failing, subject: postfix }
