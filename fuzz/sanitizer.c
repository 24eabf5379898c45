/* AddressSanitizer's options for every fuzz target. */

/* A short quarantine lets AddressSanitizer reuse its pages, and still holds many inputs' worth. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the sanitizer fixes this name. */
__attribute__((visibility("default"))) const char *__asan_default_options(void);
const char *__asan_default_options(void)
{
    return "quarantine_size_mb=16:malloc_context_size=8";
}
/* NOLINTEND(bugprone-reserved-identifier) */
