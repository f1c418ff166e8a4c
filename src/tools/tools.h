// Each tool joins the lifecycle here, before the engine starts.

#ifndef TOOLS_TOOLS_H
#define TOOLS_TOOLS_H

void Output_Start(void);
void Check_Start(void);
void Scenario_Start(void);
void Trace_Start(void);
void Pictures_Start(void);
void Solve_Start(void);

#endif
