/* The OpenAPI description has exactly the routes of our own API. */
#include "base/json.h"
#include "base/utf8.h"
#include "server/api/api.h"
#include "support/test.h"

static bool is_ours(const route *each)
{
    return strncmp(each->path, "/v1/", 4) == 0 || strcmp(each->path, "/healthz") == 0 ||
           strcmp(each->path, "/metrics") == 0;
}

static void lower_method(const route *each, char method[8])
{
    size_t length = 0;
    for (; each->method[length]; length++)
        method[length] = plb_lower(each->method[length]);
    method[length] = '\0';
}

static bool has_route(const router *all, plb_json path, plb_json method)
{
    const route *each = NULL;
    for (size_t i = 0; (each = router_at(all, i)); i++) {
        char name[8];
        lower_method(each, name);
        if (is_ours(each) && plb_json_is(path, each->path) && plb_json_is(method, name))
            return true;
    }
    return false;
}

static void test_the_description_and_the_routes_agree(void **state)
{
    (void)state;
    router *all = router_new(NULL);
    api *routes = api_open(all);
    plb_json_writer out = { 0 };
    plb_json_open_object(&out, NULL);
    api_put_description(&out);
    const char *text = json_end(&out);
    plb_json description;
    assert_ok(plb_json_parse(&description, text, strlen(text), NULL));
    plb_json paths = plb_json_get(description, "paths");
    assert_int_equal(plb_json_type_of(paths), PLB_JSON_OBJECT);
    const route *each = NULL;
    for (size_t i = 0; (each = router_at(all, i)); i++) {
        char method[8];
        lower_method(each, method);
        if (is_ours(each) && !plb_json_get(plb_json_get(paths, each->path), method).text)
            fail_msg("%s %s is not described", each->method, each->path);
    }
    for (plb_json path, methods = { 0 }; plb_json_next(paths, &path, &methods);)
        for (plb_json method, operation = { 0 }; plb_json_next(methods, &method, &operation);)
            if (!has_route(all, path, method))
                fail_msg("%.*s is described with a method that has no route", (int)path.length,
                         path.text);
    plb_buffer_free(&out.buffer);
    api_close(routes);
    router_free(all);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(
        test_the_description_and_the_routes_agree) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
