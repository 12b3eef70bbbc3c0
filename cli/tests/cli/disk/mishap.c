/* Preloaded into a program, this counts its changes to folders. It kills the program before the
 * one that KILL_AT names, or fails the rename that FAIL_AT names as a full disk would. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>

static int is_due(const char *variable, int *count) {
    const char *moment = getenv(variable);
    return moment && ++*count == atoi(moment);
}

static void *survive(const char *function) {
    static int changes;
    if (is_due("KILL_AT", &changes)) raise(SIGKILL);
    return dlsym(RTLD_NEXT, function);
}

int rename(const char *from, const char *to) {
    static int renames;
    int (*real)(const char *, const char *) = survive("rename");
    if (!is_due("FAIL_AT", &renames)) return real(from, to);
    errno = ENOSPC;
    return -1;
}

int mkdir(const char *path, unsigned mode) {
    int (*real)(const char *, unsigned) = survive("mkdir");
    return real(path, mode);
}

int rmdir(const char *path) {
    int (*real)(const char *) = survive("rmdir");
    return real(path);
}

int unlink(const char *path) {
    int (*real)(const char *) = survive("unlink");
    return real(path);
}

int unlinkat(int folder, const char *path, int flags) {
    int (*real)(int, const char *, int) = survive("unlinkat");
    return real(folder, path, flags);
}
