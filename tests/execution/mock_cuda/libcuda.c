// Stands in for libcuda.so.1 inside a Python process: each function is looked up in mock_driver.py.
#include <dlfcn.h>

static void *(*lookup)(const char *);

void mock_connect(void *(*function)(const char *)) { lookup = function; }

int cuGetProcAddress_v2(const char *name, void **function, int version, unsigned long flags, int *status) {
  if (!lookup) {
    int (*ensure)(void) = dlsym(RTLD_DEFAULT, "PyGILState_Ensure");
    void (*release)(int) = dlsym(RTLD_DEFAULT, "PyGILState_Release");
    int (*run)(const char *) = dlsym(RTLD_DEFAULT, "PyRun_SimpleString");
    int state = ensure();
    run("import mock_driver");
    release(state);
  }
  *function = lookup(name);
  if (status) *status = !*function;
  return 0;
}
