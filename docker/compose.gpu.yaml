# docker compose -f compose.yaml -f compose.gpu.yaml up. The host needs the NVIDIA Container Toolkit.
services:
  scheduler:
    environment:
      CHARTSIFT_DEVICE: cuda
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
