// -checksums: a line for each tic, to find where two runs part ways.

#ifndef TOOLS_TRACE_CHECKSUMS_H
#define TOOLS_TRACE_CHECKSUMS_H

void Checksums_Start(void);

#endif
