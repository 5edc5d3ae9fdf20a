#{ workers: curent * 2 }
