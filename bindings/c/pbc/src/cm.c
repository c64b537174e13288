/* Complex multiplication: the searches and the generators of types d and g. */
#include <limits.h>

#include "internal.h"

enum { DEGREE_D = 6, DEGREE_G = 10 };

void pbc_cm_init(pbc_cm_t cm) {
    mpz_inits(cm->q, cm->n, cm->h, cm->r, NULL);
    cm->D = cm->k = 0;
}

void pbc_cm_clear(pbc_cm_t cm) { mpz_clears(cm->q, cm->n, cm->h, cm->r, NULL); }

static int search(const char *caller, int k, int (*callback)(pbc_cm_ptr, void *), void *data, unsigned discriminant,
                  unsigned max_bits) {
    pbc_assert(callback != NULL, "the callback is null", caller);
    pbc_assert(discriminant <= INT_MAX, "the discriminant does not fit an int", caller);
    char *lines;
    pbc_check(caller, curvegen_cm_search(&lines, (unsigned)k, discriminant, max_bits));
    pbc_cm_t cm;
    pbc_cm_init(cm);
    int result = 0;
    for (const char *line = lines; *line && !result; line = strchr(line, '\n') + 1) {
        gmp_sscanf(line, "%Zd %Zd %Zd", cm->q, cm->n, cm->r);
        mpz_divexact(cm->h, cm->n, cm->r);
        cm->D = (int)discriminant;
        cm->k = k;
        result = callback(cm, data);
    }
    pbc_cm_clear(cm);
    curvegen_text_free(lines);
    return result;
}

int pbc_cm_search_d(int (*callback)(pbc_cm_ptr, void *), void *data, unsigned discriminant, unsigned max_bits) {
    return search(__func__, DEGREE_D, callback, data, discriminant, max_bits);
}

int pbc_cm_search_g(int (*callback)(pbc_cm_ptr, void *), void *data, unsigned discriminant, unsigned max_bits) {
    return search(__func__, DEGREE_G, callback, data, discriminant, max_bits);
}

static void generate(const char *caller, int k, pbc_param_t param, const struct pbc_cm_s *cm) {
    if (cm->k != k) pbc_die("%s: k is %d, but must be %d", caller, cm->k, k);
    uint32_t discriminant = (uint32_t)pbc_count(caller, cm->D);
    size_t size = (size_t)gmp_snprintf(NULL, 0, "%Zd %Zd %Zd", cm->q, cm->n, cm->r) + 1;
    char *line = pbc_malloc(size);
    gmp_snprintf(line, size, "%Zd %Zd %Zd", cm->q, cm->n, cm->r);
    pbc_check(caller, curvegen_cm_generate(&param->curve, (unsigned)k, discriminant, line));
    pbc_free(line);
}

void pbc_param_init_d_gen(pbc_param_t param, pbc_cm_t cm) { generate(__func__, DEGREE_D, param, cm); }

void pbc_param_init_g_gen(pbc_param_t param, pbc_cm_t cm) { generate(__func__, DEGREE_G, param, cm); }
