format: 1
case: compose-healthy
summary: A site in containers, with nothing wrong
source: Recorded on a lab host, in podman's containers of stand-in images; model-labelled
lab: { layout: compose }
run: { operation: wordpress-health, site: shop.test }
expect:
  outcome: healthy
