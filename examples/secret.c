// A PIN that must not be logged. docs/taint.md follows it.
int read_pin(void);
void log_number(int);

struct login {
  int user;
  int pin;
};

static int last_attempt;

static int checksum(int n) { return n % 97; }

__attribute__((noinline)) static void remember(const struct login* login) {
  last_attempt = checksum(login->pin);
}

int main(void) {
  struct login login = {1000, 0};
  login.pin = read_pin();
  log_number(login.user);
  remember(&login);
  login.pin = 0;
  log_number(login.pin);
  log_number(last_attempt);
}
