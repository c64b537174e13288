/*
 * PBC's interface, over curvegen. docs/c.md lists the differences.
 *
 * A result comes first, and may be one of the operands. A call that cannot return its error prints it and ends the
 * program, as pbc_die does.
 */
#ifndef CURVEGEN_PBC_H
#define CURVEGEN_PBC_H

/* GMP declares its functions of FILE and va_list only after these. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
/* Programs include this file inside `extern "C"`, where GMP's overloads would clash. */
extern "C++" {
#include <gmp.h>
}
extern "C" {
#else
#include <gmp.h>
#endif

/* Types. Only the members above a `private` may be read, and none may be written. */

typedef struct field_s *field_ptr;
typedef struct pairing_s *pairing_ptr;

/* A group of a pairing, or a field of its coordinates. */
typedef struct field_s {
    pairing_ptr pairing;
    mpz_t order;
    const char *name;
    int fixed_length_in_bytes;
    /* private */
    struct pbc_groups *owner;
    unsigned group;
    int form_lengths[4];
    field_ptr item_field;
} field_s, field_t[1];

typedef struct pairing_s {
    mpz_t r;
    field_ptr Zr, G1, G2, GT;
} pairing_s, pairing_t[1];

typedef struct element_s {
    field_ptr field;
    /* private */
    void *data;
} element_s, element_t[1], *element_ptr;

typedef struct element_pp_s {
    field_ptr field;
    /* private */
    struct curvegen_table *table;
    element_ptr base;
} element_pp_s, element_pp_t[1], *element_pp_ptr;

typedef struct pairing_pp_s {
    pairing_ptr pairing;
    /* private */
    struct curvegen_prepared *prepared;
} pairing_pp_s, pairing_pp_t[1], *pairing_pp_ptr;

typedef struct pbc_param_s {
    /* private */
    struct curvegen_curve *curve;
} pbc_param_s, pbc_param_t[1], *pbc_param_ptr;

/* Parameters. A text is a file of PBC's, a description or a shipped name. Reading one returns 0, or else 1. */

int pbc_param_init_set_str(pbc_param_t param, const char *text);
int pbc_param_init_set_buf(pbc_param_t param, const char *text, size_t length);
void pbc_param_init_a_gen(pbc_param_t param, int r_bits, int q_bits);
void pbc_param_init_a1_gen(pbc_param_t param, mpz_srcptr order);
void pbc_param_init_e_gen(pbc_param_t param, int r_bits, int q_bits);
void pbc_param_init_f_gen(pbc_param_t param, int bits);
void pbc_param_out_str(FILE *stream, pbc_param_t param);
void pbc_param_clear(pbc_param_t param);

/* Types d and g. A curve of embedding degree k has n = h*r points over the field of q, and the discriminant -D. */

typedef struct pbc_cm_s {
    mpz_t q, n, h, r;
    int D, k;
} pbc_cm_t[1], *pbc_cm_ptr;

void pbc_cm_init(pbc_cm_t cm);
void pbc_cm_clear(pbc_cm_t cm);
/* These call back for each curve, by rising q. A result other than 0 ends the search, and is returned. */
int pbc_cm_search_d(int (*callback)(pbc_cm_ptr, void *), void *data, unsigned discriminant, unsigned max_bits);
int pbc_cm_search_g(int (*callback)(pbc_cm_ptr, void *), void *data, unsigned discriminant, unsigned max_bits);
void pbc_param_init_d_gen(pbc_param_t param, pbc_cm_t cm);
void pbc_param_init_g_gen(pbc_param_t param, pbc_cm_t cm);

/* Pairings. Elements and tables stay valid after pairing_clear. */

int pairing_init_set_str(pairing_t pairing, const char *text);
int pairing_init_set_buf(pairing_t pairing, const char *text, size_t length);
void pairing_init_pbc_param(pairing_t pairing, pbc_param_t param);
void pairing_clear(pairing_t pairing);
int pairing_is_symmetric(pairing_t pairing);

int pairing_length_in_bytes_Zr(pairing_t pairing);
int pairing_length_in_bytes_G1(pairing_t pairing);
int pairing_length_in_bytes_G2(pairing_t pairing);
int pairing_length_in_bytes_GT(pairing_t pairing);
int pairing_length_in_bytes_compressed_G1(pairing_t pairing);
int pairing_length_in_bytes_compressed_G2(pairing_t pairing);
int pairing_length_in_bytes_x_only_G1(pairing_t pairing);
int pairing_length_in_bytes_x_only_G2(pairing_t pairing);

void element_pairing(element_t out, element_t p, element_t q);
void pairing_apply(element_t out, element_t p, element_t q, pairing_t pairing);
void element_prod_pairing(element_t out, element_t p[], element_t q[], int count);
/* Whether e(a, d) is e(b, c) or its inverse. */
int is_almost_coddh(element_t a, element_t b, element_t c, element_t d, pairing_t pairing);

void pairing_pp_init(pairing_pp_t prepared, element_t p, pairing_t pairing);
void pairing_pp_apply(element_t out, element_t q, pairing_pp_t prepared);
void pairing_pp_clear(pairing_pp_t prepared);

/* Variables. A new one holds zero, or its group's identity. */

void element_init(element_t e, field_ptr field);
void element_init_Zr(element_t e, pairing_t pairing);
void element_init_G1(element_t e, pairing_t pairing);
void element_init_G2(element_t e, pairing_t pairing);
void element_init_GT(element_t e, pairing_t pairing);
void element_init_same_as(element_t e, element_t model);
void element_clear(element_t e);
element_ptr element_new(field_ptr field);
void element_free(element_ptr e);

/* Values. In G1, G2 and GT, both 0 and 1 are the identity. */

void element_set(element_t out, element_t a);
void element_set0(element_t out);
void element_set1(element_t out);
void element_set_si(element_t out, long integer);
void element_set_mpz(element_t out, mpz_srcptr integer);
void element_from_hash(element_t out, const void *digest, int length);
void element_random(element_t out);
/* Of a point or of GT, the lowest coefficient of the first item. */
void element_to_mpz(mpz_ptr out, element_t a);
long element_to_si(element_t a);

/* Arithmetic. In G1, G2 and GT, sums and products are both the group's law. */

void element_add(element_t out, element_t a, element_t b);
void element_add_ui(element_t out, element_t a, unsigned long b);
void element_sub(element_t out, element_t a, element_t b);
void element_neg(element_t out, element_t a);
void element_double(element_t out, element_t a);
void element_halve(element_t out, element_t a);
void element_mul(element_t out, element_t a, element_t b);
void element_div(element_t out, element_t a, element_t b);
void element_invert(element_t out, element_t a);
void element_square(element_t out, element_t a);
void element_sqrt(element_t out, element_t a);
void element_multi_add(element_t out[], element_t a[], element_t b[], int count);
void element_multi_double(element_t out[], element_t a[], int count);

/* Multiples and powers. An integer may be negative. */

void element_mul_zn(element_t out, element_t a, element_t n);
void element_mul_mpz(element_t out, element_t a, mpz_srcptr n);
void element_mul_si(element_t out, element_t a, long n);
void element_pow_zn(element_t out, element_t a, element_t n);
void element_pow_mpz(element_t out, element_t a, mpz_srcptr n);
void element_pow2_zn(element_t out, element_t a1, element_t n1, element_t a2, element_t n2);
void element_pow2_mpz(element_t out, element_t a1, mpz_srcptr n1, element_t a2, mpz_srcptr n2);
void element_pow3_zn(element_t out, element_t a1, element_t n1, element_t a2, element_t n2, element_t a3, element_t n3);
void element_pow3_mpz(element_t out, element_t a1, mpz_srcptr n1, element_t a2, mpz_srcptr n2, element_t a3,
                      mpz_srcptr n3);

void element_pp_init(element_pp_t table, element_t base);
void element_pp_pow_zn(element_t out, element_t n, element_pp_t table);
void element_pp_pow(element_t out, mpz_srcptr n, element_pp_t table);
void element_pp_clear(element_pp_t table);

/* The least x for which g^x is h. The first takes x steps, and the second their square root, in time and in memory. */
void element_dlog_brute_force(element_t x, element_t g, element_t h);
void element_dlog_pollard_rho(element_t x, element_t g, element_t h);

/* Tests. */

/* 0 if they are equal, and otherwise 1. */
int element_cmp(element_t a, element_t b);
int element_is0(element_t a);
int element_is1(element_t a);
int element_is_sqr(element_t a);
/* 1 if the lowest non-zero coefficient is odd, -1 if it is even, and 0 if there is none. A point has that of its y. */
int element_sign(element_t a);
int element_sgn(element_t a);

/* Items: coordinates and coefficients. They belong to their element, and writing one changes it. */

int element_item_count(element_t e);
element_ptr element_item(element_t e, int index);
field_ptr element_item_field(element_t e);
element_ptr element_x(element_t e);
element_ptr element_y(element_t e);

/* Bytes. Each returns their number. A reader that refuses them returns 0, and leaves its element with no value. */

int element_length_in_bytes(element_t a);
int element_to_bytes(unsigned char *bytes, element_t a);
int element_from_bytes(element_t out, const unsigned char *bytes);
int element_length_in_bytes_compressed(element_t a);
int element_to_bytes_compressed(unsigned char *bytes, element_t a);
int element_from_bytes_compressed(element_t out, const unsigned char *bytes);
int element_length_in_bytes_x_only(element_t a);
int element_to_bytes_x_only(unsigned char *bytes, element_t a);
int element_from_bytes_x_only(element_t out, const unsigned char *bytes);

/* Text. A base is from 2 to 36, or 0 for 10. */

/* Returns the number of characters that it read, or 0 as a reader of bytes does. */
int element_set_str(element_t out, const char *text, int base);
size_t element_out_str(FILE *stream, int base, element_t a);
int element_snprint(char *buffer, size_t size, element_t a);
/* As GMP's printf, where %B is an element. */
int element_printf(const char *format, ...);
int element_fprintf(FILE *stream, const char *format, ...);
int element_vfprintf(FILE *stream, const char *format, va_list arguments);
int element_snprintf(char *buffer, size_t size, const char *format, ...);
int element_vsnprintf(char *buffer, size_t size, const char *format, va_list arguments);

/* The random source, which is at first the system's. */

/* Below the limit. */
void pbc_mpz_random(mpz_ptr out, mpz_srcptr limit);
/* Below 2^bits. */
void pbc_mpz_randomb(mpz_ptr out, unsigned int bits);
void pbc_random_set_deterministic(unsigned int seed);
void pbc_random_set_file(const char *path);
/* The function sets its first argument to a number below its second. Its third is `data`. */
void pbc_random_set_function(void (*function)(mpz_ptr, mpz_ptr, void *), void *data);

/* Memory. No allocation returns null. */

void *pbc_malloc(size_t size);
void *pbc_calloc(size_t count, size_t size);
void *pbc_realloc(void *memory, size_t size);
char *pbc_strdup(const char *text);
void pbc_free(void *memory);
/* Call it before anything else of this library. */
void pbc_set_memory_functions(void *(*allocate)(size_t), void *(*reallocate)(void *, size_t), void (*release)(void *));

/* Messages: one line each, on standard error. */

/* Turns them on or off, and returns its argument. */
int pbc_set_msg_to_stderr(int is_on);
void pbc_info(const char *format, ...) __attribute__((format(printf, 1, 2)));
void pbc_warn(const char *format, ...) __attribute__((format(printf, 1, 2)));
void pbc_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Ends the program with the status 128. */
void pbc_die(const char *format, ...) __attribute__((format(printf, 1, 2), noreturn));

void pbc_assert(int holds, const char *message, const char *function);
void pbc_assert_match2(element_t a, element_t b, const char *function);
void pbc_assert_match3(element_t a, element_t b, element_t c, const char *function);

#ifdef PBC_DEBUG
#define PBC_ASSERT(holds, message) pbc_assert(!!(holds), message, __func__)
#define PBC_ASSERT_MATCH2(a, b) pbc_assert_match2(a, b, __func__)
#define PBC_ASSERT_MATCH3(a, b, c) pbc_assert_match3(a, b, c, __func__)
#else
#define PBC_ASSERT(holds, message) ((void)0)
#define PBC_ASSERT_MATCH2(a, b) ((void)0)
#define PBC_ASSERT_MATCH3(a, b, c) ((void)0)
#endif

#ifndef UNUSED_VAR
#define UNUSED_VAR(variable) ((void)(variable))
#endif

#ifdef __cplusplus
}
#endif

#endif
