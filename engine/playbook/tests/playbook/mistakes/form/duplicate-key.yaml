format: 1
operation: twice
risk: R0
risk: R1
