format: 1
skill: pasted
summary: Look
