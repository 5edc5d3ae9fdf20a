#!/usr/bin/env bash
# A plugin's update dropped a class or a method that its add-on uses.
# Layouts: pools apache proxy wordops hestiacp cloudpanel plesk
# shellcheck source=lib/fault.sh
source "$(dirname "$0")/../lib/fault.sh"

choose_any_site
name=${PLUGIN#*-} addon=$PLUGIN-pro
add_plugin "$PLUGIN" <<<"class ${name^}_Core {}"
case $(pick in-footer on-load lost-method) in
in-footer) add_plugin "$addon" <<<"add_action( 'wp_footer', fn() => new ${name^}_Legacy_Renderer() );" ;;
on-load)
    addon=$OTHER_PLUGIN
    add_plugin "$addon" "Requires Plugins: $PLUGIN" <<<"add_action( 'plugins_loaded', fn() => new class extends Base_Widget {} );"
    ;;
lost-method)
    addon=$OTHER_PLUGIN
    add_plugin "$addon" <<<"add_action( 'init', fn() => class_exists( '${name^}_Core' ) && ${name^}_Core::instance() );"
    ;;
esac
visit_site

report site="$SITE" subject="$addon"
