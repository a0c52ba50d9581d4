module heapspec/adapter

go 1.26
