/* As much of the C library's string.h as a cart has. */
#ifndef KYOTAI_STRING_H
#define KYOTAI_STRING_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void  *memcpy(void *to, const void *from, size_t size);
void  *memmove(void *to, const void *from, size_t size);
void  *memset(void *to, int byte, size_t size);
int    memcmp(const void *a, const void *b, size_t size);
size_t strlen(const char *text);
int    strcmp(const char *a, const char *b);
char  *strcpy(char *to, const char *from);

#ifdef __cplusplus
}
#endif

#endif
