format: 1
skill: colon
summary: Café: look
