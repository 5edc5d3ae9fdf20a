format: 1
operation: investigate-plugin-conflict
summary: Find the plugins that break a site, without switching any off
phrases: [
  conflict, plugin conflict, which plugin, cannot redeclare, cannot declare class, two plugin, activate plugin broken,
  after activate plugin, since activate plugin, deactivate plugin, after plugin update, since plugin update,
  plugin broke, culprit plugin, plugin together, both plugin, plugin activate error, activate plugin since,
  activate plugin not, plugin cause, plugin blame, plugin culprit, plugin responsible, new plugin, plugin update broken,
  one of the plugin, bisect, narrow plugin, plugin each other, plugin since activate, plugin after activate,
  plugin break other, plugins not together, turn off plugin works, plugin suspect, plugin fault, plugin offending,
  plugin guilty]
topics: [plugin]
target: site
risk: R0
opens_incident: true
like: investigate-site-down
diagnose: [inspect-php-failure]
