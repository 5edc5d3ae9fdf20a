format: 1
skill: tabbed
steps:
	state: { use: unit.state }
