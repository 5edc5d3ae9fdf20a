# shellcheck shell=bash disable=SC2034 # It is for the callers.
# The folders of wp-content/cache in which plugins keep whole pages.

PAGE_CACHES=(supercache wp-rocket page_enhanced cache-enabler all wpo-cache comet-cache breeze wphb-cache surge)
