/* Left to /etc/nsswitch.conf, a static glibc would load that machine's modules, such as mdns4 and
 * systemd. They are built for another glibc, and may crash. */
#include <nss.h>

__attribute__((constructor)) static void use_built_in_name_services(void)
{
    __nss_configure_lookup("hosts", "files dns");
    __nss_configure_lookup("passwd", "files");
}
