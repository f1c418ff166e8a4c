#include "expr/expr_shim.h"

#include <stdio.h>
#include <string.h>

#include "decorate/expr/compile.h"
#include "decorate/expr/run.h"
#include "decorate/parse/scanner.h"

#define KEPT 16

static shim_run_t result;
static number_t kept[KEPT][ARG_COUNT];

#define APPEND(text, ...)                                                      \
    snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

static bool Find(void *user, const char *name, declared_t *declared)
{
    (void)user;
    *declared = (declared_t){.variable = strcmp(name, "SEVEN") != 0,
                             .decimal = !strcmp(name, "f"),
                             .value = NUMBER(7),
                             .length = strcmp(name, "list") ? 0 : 3};
    return !declared->variable || declared->decimal || declared->length
           || !strcmp(name, "n");
}

static void Lacks(void *user, support_t support, const char *name)
{
    (void)user;
    APPEND(result.lacks, "%s%s", support == SUPPORT_NONE ? "!" : "~", name);
}

static number_t Read(host_t *host, place_t place)
{
    (void)host;
    return kept[place.which % KEPT][place.index];
}

static void Write(host_t *host, place_t place, number_t value)
{
    (void)host;
    kept[place.which % KEPT][place.index] = value;
}

static number_t Call(host_t *host, int action, const number_t *values,
                     int count)
{
    (void)host;
    APPEND(result.calls, "%s(", action_words[action].name);
    for (int i = 0; i < count; i++)
    {
        APPEND(result.calls, "%s%d", i ? " " : "", Number_ToInt(values[i]));
    }
    APPEND(result.calls, ")");
    return 0;
}

static shim_run_t Run(const char *text,
                      int (*compile)(const expr_scope_t *scope), bool zscript,
                      unsigned seed)
{
    result = (shim_run_t){0};
    memset(kept, 0, sizeof(kept));
    const source_t source = {.name = "test", .text = text};
    diagnostics_t diagnostics = {0};
    program_t program = {0};
    scanner_t scanner = Scanner_Start(&source, &diagnostics);
    const int code = compile(&(expr_scope_t){.scanner = &scanner,
                                             .program = &program,
                                             .zscript = zscript,
                                             .find = Find,
                                             .lacks = Lacks});
    result.compiled = code != 0;
    result.warnings = diagnostics.count[SEVERITY_WARNING];
    if (code)
    {
        random_t generator = {seed};
        host_t host = {&generator, Read, Write, Call, false, 0};
        result.value = Expr_Run(&program, code, &host).value;
        result.cut_off = host.passes > MOST_LOOP_PASSES;
    }
    else if (diagnostics.findings.count)
    {
        APPEND(result.error, "%.200s",
               diagnostics.findings.items[diagnostics.findings.count - 1].text);
    }
    Program_Free(&program);
    Diagnostics_Free(&diagnostics);
    return result;
}

shim_run_t Shim_Expression(const char *text, unsigned seed)
{
    return Run(text, Expr_Compile, false, seed);
}

shim_run_t Shim_Action(const char *text, bool zscript)
{
    return Run(text, Expr_CompileAction, zscript, 1);
}
