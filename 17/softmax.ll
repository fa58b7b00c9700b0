declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare <32 x float> @llvm.fma.v32f32(<32 x float>, <32 x float>, <32 x float>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_retain(i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v38 = alloca i1
  %v58 = alloca i64
  store i64 0, ptr %v58
  %v81 = alloca [4 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = icmp eq i64 %v16, 128
  %v24 = and i1 true, %v23
  %v25 = icmp eq i64 %v18, 2048
  %v26 = icmp slt i64 128, 2
  %v27 = or i1 %v25, %v26
  %v28 = icmp eq i64 65536, 0
  %v29 = or i1 %v27, %v28
  %v30 = and i1 %v24, %v29
  %v31 = icmp eq i64 %v20, 512
  %v32 = and i1 %v30, %v31
  %v33 = icmp eq i64 %v22, 4
  %v34 = icmp slt i64 512, 2
  %v35 = or i1 %v33, %v34
  %v36 = or i1 %v35, %v28
  %v37 = and i1 %v32, %v36
  store i1 %v37, ptr %v38
  %v39 = load i1, ptr %v38
  %v40 = xor i1 %v39, -1
  br i1 %v40, label %b41, label %b42, !prof !0
b41:
  ret i64 -1
b43:
  br label %b42
b42:
  %v44 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 4, i64 128)
  %v45 = extractvalue {i64, i1} %v44, 0
  %v46 = extractvalue {i64, i1} %v44, 1
  %v47 = xor i1 %v46, -1
  %v48 = icmp sge i64 128, 0
  %v49 = and i1 %v47, %v48
  %v50 = and i1 true, %v49
  %v51 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v45, i64 512)
  %v52 = extractvalue {i64, i1} %v51, 0
  %v53 = extractvalue {i64, i1} %v51, 1
  %v54 = xor i1 %v53, -1
  %v55 = icmp sge i64 512, 0
  %v56 = and i1 %v54, %v55
  %v57 = and i1 %v50, %v56
  %v59 = select i1 %v57, i64 %v52, i64 -1
  %v60 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v58, i64 %v59, ptr null)
  %v61 = icmp eq i64 %v60, 0
  br i1 %v61, label %b62, label %b63, !prof !0
b62:
  %v64 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v64, label %b65, label %b66
b65:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b66
b66:
  store i64 -3, ptr %v0
  br label %b2
b67:
  br label %b63
b63:
  %v68 = inttoptr i64 %v60 to ptr
  %v69 = getelementptr i8, ptr %v68, i64 64
  %v70 = load i64, ptr %v1
  %v71 = sub i64 %v70, 291328
  store i64 %v71, ptr %v1
  %v72 = load i64, ptr %v1
  %v73 = icmp slt i64 %v72, 0
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  store i64 524288, ptr %v1
  %v76 = call i64 @thalweg_poll(i64 %a0)
  %v77 = icmp slt i64 %v76, 0
  br i1 %v77, label %b78, label %b79
b78:
  store i64 %v76, ptr %v0
  br label %b2
b80:
  br label %b79
b79:
  br label %b75
b75:
  store ptr %v6, ptr %v81
  %v82 = getelementptr i8, ptr %v81, i64 8
  store i64 %v8, ptr %v82
  %v83 = getelementptr i8, ptr %v81, i64 16
  store ptr %v69, ptr %v83
  %v84 = getelementptr i8, ptr %v81, i64 24
  store i64 %v60, ptr %v84
  %v85 = ptrtoint ptr %v81 to i64
  %v86 = icmp sgt i64 128, 0
  br i1 %v86, label %b87, label %b88
b87:
  %v89 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line9 to i64), i64 %v85, i64 %a0, i64 128, i64 291328, i64 1)
  %v90 = icmp ne i64 %v89, 0
  br i1 %v90, label %b91, label %b92, !prof !0
b91:
  store i64 %v89, ptr %v0
  br label %b2
b93:
  br label %b92
b92:
  br label %b88
b88:
  call void @thalweg_retain(i64 %v60)
  %v94 = getelementptr i8, ptr %v3, i64 112
  store i64 %v60, ptr %v94
  %v95 = getelementptr i8, ptr %v3, i64 120
  store ptr %v69, ptr %v95
  %v96 = getelementptr i8, ptr %v3, i64 128
  store i64 128, ptr %v96
  %v97 = getelementptr i8, ptr %v3, i64 136
  store i64 512, ptr %v97
  %v98 = getelementptr i8, ptr %v3, i64 144
  store i64 2048, ptr %v98
  %v99 = getelementptr i8, ptr %v3, i64 152
  store i64 4, ptr %v99
  store i64 0, ptr %v0
  br label %b2
b100:
  br label %b2
b2:
  %v101 = load i64, ptr %v58
  %v102 = icmp ne i64 %v101, 0
  br i1 %v102, label %b103, label %b104
b103:
  call void @thalweg_release(i64 %v101)
  br label %b104
b104:
  %v105 = load i64, ptr %v0
  ret i64 %v105
b106:
  unreachable
}
define internal i64 @task1_line9(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v13 = alloca i64
  %v20 = alloca <16 x float>
  %v21 = alloca <16 x float>
  %v22 = alloca <16 x float>
  %v23 = alloca <16 x float>
  %v24 = alloca i64
  %v97 = alloca [2048 x i8], align 64
  %v98 = alloca <16 x float>
  %v99 = alloca <16 x float>
  %v100 = alloca <16 x float>
  %v101 = alloca <16 x float>
  %v102 = alloca i64
  %v163 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = add i64 0, %a2
  %v12 = add i64 0, %a3
  store i64 %v11, ptr %v13
  %v135 = icmp ugt <32 x i32> splat (i32 23), splat (i32 31)
  br label %b14
b14:
  %v16 = load i64, ptr %v13
  %v17 = icmp sge i64 %v16, %v12
  br i1 %v17, label %b15, label %b18
b18:
  %v19 = sub i64 %v16, 0
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v20
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v21
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v22
  store <16 x float> splat (float 0xFFF0000000000000), ptr %v23
  store i64 0, ptr %v24
  %v34 = mul i64 %v16, 2048
  %v36 = getelementptr i8, ptr %v4, i64 %v34
  br label %b25
b25:
  %v27 = load i64, ptr %v24
  %v28 = icmp sge i64 %v27, 512
  br i1 %v28, label %b26, label %b29
b29:
  %v30 = load <16 x float>, ptr %v20
  %v31 = load <16 x float>, ptr %v21
  %v32 = load <16 x float>, ptr %v22
  %v33 = load <16 x float>, ptr %v23
  %v35 = mul i64 %v27, 4
  %v37 = getelementptr i8, ptr %v36, i64 %v35
  %v38 = load <64 x float>, ptr %v37, align 1
  %v39 = shufflevector <64 x float> %v38, <64 x float> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v40 = fcmp une <16 x float> %v39, %v39
  %v41 = fcmp ogt <16 x float> %v39, %v30
  %v42 = select <16 x i1> %v41, <16 x float> %v39, <16 x float> %v30
  %v43 = select <16 x i1> %v40, <16 x float> %v39, <16 x float> %v42
  store <16 x float> %v43, ptr %v20
  %v44 = shufflevector <64 x float> %v38, <64 x float> poison, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v45 = fcmp une <16 x float> %v44, %v44
  %v46 = fcmp ogt <16 x float> %v44, %v31
  %v47 = select <16 x i1> %v46, <16 x float> %v44, <16 x float> %v31
  %v48 = select <16 x i1> %v45, <16 x float> %v44, <16 x float> %v47
  store <16 x float> %v48, ptr %v21
  %v49 = shufflevector <64 x float> %v38, <64 x float> poison, <16 x i32> <i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47>
  %v50 = fcmp une <16 x float> %v49, %v49
  %v51 = fcmp ogt <16 x float> %v49, %v32
  %v52 = select <16 x i1> %v51, <16 x float> %v49, <16 x float> %v32
  %v53 = select <16 x i1> %v50, <16 x float> %v49, <16 x float> %v52
  store <16 x float> %v53, ptr %v22
  %v54 = shufflevector <64 x float> %v38, <64 x float> poison, <16 x i32> <i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %v55 = fcmp une <16 x float> %v54, %v54
  %v56 = fcmp ogt <16 x float> %v54, %v33
  %v57 = select <16 x i1> %v56, <16 x float> %v54, <16 x float> %v33
  %v58 = select <16 x i1> %v55, <16 x float> %v54, <16 x float> %v57
  store <16 x float> %v58, ptr %v23
  %v59 = add nsw i64 %v27, 64
  store i64 %v59, ptr %v24
  br label %b25
b26:
  %v60 = load <16 x float>, ptr %v20
  %v61 = load <16 x float>, ptr %v21
  %v62 = load <16 x float>, ptr %v22
  %v63 = load <16 x float>, ptr %v23
  %v64 = fcmp une <16 x float> %v63, %v63
  %v65 = fcmp ogt <16 x float> %v63, %v61
  %v66 = select <16 x i1> %v65, <16 x float> %v63, <16 x float> %v61
  %v67 = select <16 x i1> %v64, <16 x float> %v63, <16 x float> %v66
  %v68 = fcmp une <16 x float> %v67, %v67
  %v69 = fcmp une <16 x float> %v62, %v62
  %v70 = fcmp ogt <16 x float> %v62, %v60
  %v71 = select <16 x i1> %v70, <16 x float> %v62, <16 x float> %v60
  %v72 = select <16 x i1> %v69, <16 x float> %v62, <16 x float> %v71
  %v73 = fcmp ogt <16 x float> %v67, %v72
  %v74 = select <16 x i1> %v73, <16 x float> %v67, <16 x float> %v72
  %v75 = select <16 x i1> %v68, <16 x float> %v67, <16 x float> %v74
  %v76 = shufflevector <16 x float> %v75, <16 x float> poison, <16 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6, i32 9, i32 8, i32 11, i32 10, i32 13, i32 12, i32 15, i32 14>
  %v77 = fcmp une <16 x float> %v76, %v76
  %v78 = fcmp ogt <16 x float> %v76, %v75
  %v79 = select <16 x i1> %v78, <16 x float> %v76, <16 x float> %v75
  %v80 = select <16 x i1> %v77, <16 x float> %v76, <16 x float> %v79
  %v81 = shufflevector <16 x float> %v80, <16 x float> poison, <16 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5, i32 10, i32 11, i32 8, i32 9, i32 14, i32 15, i32 12, i32 13>
  %v82 = fcmp une <16 x float> %v81, %v81
  %v83 = fcmp ogt <16 x float> %v81, %v80
  %v84 = select <16 x i1> %v83, <16 x float> %v81, <16 x float> %v80
  %v85 = select <16 x i1> %v82, <16 x float> %v81, <16 x float> %v84
  %v86 = shufflevector <16 x float> %v85, <16 x float> poison, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11>
  %v87 = fcmp une <16 x float> %v86, %v86
  %v88 = fcmp ogt <16 x float> %v86, %v85
  %v89 = select <16 x i1> %v88, <16 x float> %v86, <16 x float> %v85
  %v90 = select <16 x i1> %v87, <16 x float> %v86, <16 x float> %v89
  %v91 = shufflevector <16 x float> %v90, <16 x float> poison, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v92 = fcmp une <16 x float> %v91, %v91
  %v93 = fcmp ogt <16 x float> %v91, %v90
  %v94 = select <16 x i1> %v93, <16 x float> %v91, <16 x float> %v90
  %v95 = select <16 x i1> %v92, <16 x float> %v91, <16 x float> %v94
  %v96 = extractelement <16 x float> %v95, i32 0
  store <16 x float> splat (float 0x0000000000000000), ptr %v98
  store <16 x float> splat (float 0x0000000000000000), ptr %v99
  store <16 x float> splat (float 0x0000000000000000), ptr %v100
  store <16 x float> splat (float 0x0000000000000000), ptr %v101
  store i64 0, ptr %v102
  %v115 = insertelement <1 x float> poison, float %v96, i32 0
  %v116 = shufflevector <1 x float> %v115, <1 x float> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b103
b103:
  %v105 = load i64, ptr %v102
  %v106 = icmp sge i64 %v105, 512
  br i1 %v106, label %b104, label %b107
b107:
  %v108 = load <16 x float>, ptr %v98
  %v109 = load <16 x float>, ptr %v99
  %v110 = load <16 x float>, ptr %v100
  %v111 = load <16 x float>, ptr %v101
  %v112 = mul i64 %v105, 4
  %v113 = getelementptr i8, ptr %v36, i64 %v112
  %v114 = load <32 x float>, ptr %v113, align 1
  %v117 = fsub <32 x float> %v114, %v116
  %v118 = fcmp olt <32 x float> %v117, splat (float 0xC066000000000000)
  %v119 = select <32 x i1> %v118, <32 x float> splat (float 0xC066000000000000), <32 x float> %v117
  %v120 = fcmp ogt <32 x float> %v119, splat (float 0x4056400000000000)
  %v121 = select <32 x i1> %v120, <32 x float> splat (float 0x4056400000000000), <32 x float> %v119
  %v122 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v121, <32 x float> splat (float 0x3FE7154760000000), <32 x float> splat (float 0x4168000FE0000000))
  %v123 = fsub <32 x float> %v122, splat (float 0x4168000FE0000000)
  %v124 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v123, <32 x float> splat (float 0xBFF62E4300000000), <32 x float> %v121)
  %v125 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v123, <32 x float> splat (float 0x3E305C6100000000), <32 x float> %v124)
  %v126 = fmul <32 x float> %v125, %v125
  %v127 = call <32 x float> @llvm.fma.v32f32(<32 x float> splat (float 0x3F29BCD460000000), <32 x float> %v126, <32 x float> splat (float 0x3F81126F00000000))
  %v128 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v127, <32 x float> %v126, <32 x float> splat (float 0x3FC5555120000000))
  %v129 = call <32 x float> @llvm.fma.v32f32(<32 x float> splat (float 0x3F571C5C40000000), <32 x float> %v126, <32 x float> splat (float 0x3FA5549D80000000))
  %v130 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v129, <32 x float> %v126, <32 x float> splat (float 0x3FE00000C0000000))
  %v131 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v128, <32 x float> %v125, <32 x float> %v130)
  %v132 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v131, <32 x float> %v125, <32 x float> splat (float 0x3FF0000000000000))
  %v133 = call <32 x float> @llvm.fma.v32f32(<32 x float> %v132, <32 x float> %v125, <32 x float> splat (float 0x3FF0000000000000))
  %v134 = bitcast <32 x float> %v122 to <32 x i32>
  %v136 = shl <32 x i32> %v134, splat (i32 23)
  %v137 = select <32 x i1> %v135, <32 x i32> splat (i32 0), <32 x i32> %v136
  %v138 = bitcast <32 x i32> %v137 to <32 x float>
  %v139 = fmul <32 x float> %v133, %v138
  %v140 = fmul <32 x float> %v139, %v138
  %v141 = getelementptr i8, ptr %v97, i64 %v112
  store <32 x float> %v140, ptr %v141, align 1
  store <16 x float> %v110, ptr %v98
  store <16 x float> %v111, ptr %v99
  %v142 = shufflevector <32 x float> %v140, <32 x float> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %v143 = fadd <16 x float> %v108, %v142
  store <16 x float> %v143, ptr %v100
  %v144 = shufflevector <32 x float> %v140, <32 x float> poison, <16 x i32> <i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %v145 = fadd <16 x float> %v109, %v144
  store <16 x float> %v145, ptr %v101
  %v146 = add nsw i64 %v105, 32
  store i64 %v146, ptr %v102
  br label %b103
b104:
  %v147 = load <16 x float>, ptr %v98
  %v148 = load <16 x float>, ptr %v99
  %v149 = load <16 x float>, ptr %v100
  %v150 = load <16 x float>, ptr %v101
  %v151 = fadd <16 x float> %v147, %v149
  %v152 = fadd <16 x float> %v148, %v150
  %v153 = fadd <16 x float> %v151, %v152
  %v154 = shufflevector <16 x float> %v153, <16 x float> poison, <16 x i32> <i32 1, i32 0, i32 3, i32 2, i32 5, i32 4, i32 7, i32 6, i32 9, i32 8, i32 11, i32 10, i32 13, i32 12, i32 15, i32 14>
  %v155 = fadd <16 x float> %v153, %v154
  %v156 = shufflevector <16 x float> %v155, <16 x float> poison, <16 x i32> <i32 2, i32 3, i32 0, i32 1, i32 6, i32 7, i32 4, i32 5, i32 10, i32 11, i32 8, i32 9, i32 14, i32 15, i32 12, i32 13>
  %v157 = fadd <16 x float> %v155, %v156
  %v158 = shufflevector <16 x float> %v157, <16 x float> poison, <16 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3, i32 12, i32 13, i32 14, i32 15, i32 8, i32 9, i32 10, i32 11>
  %v159 = fadd <16 x float> %v157, %v158
  %v160 = shufflevector <16 x float> %v159, <16 x float> poison, <16 x i32> <i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v161 = fadd <16 x float> %v159, %v160
  %v162 = extractelement <16 x float> %v161, i32 0
  store i64 0, ptr %v163
  %v172 = getelementptr i8, ptr %v8, i64 %v34
  %v174 = insertelement <1 x float> poison, float %v162, i32 0
  %v175 = shufflevector <1 x float> %v174, <1 x float> poison, <64 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b164
b164:
  %v166 = load i64, ptr %v163
  %v167 = icmp sge i64 %v166, 8
  br i1 %v167, label %b165, label %b168
b168:
  %v169 = mul i64 %v166, 256
  %v170 = getelementptr i8, ptr %v97, i64 %v169
  %v171 = load <64 x float>, ptr %v170, align 1
  %v173 = getelementptr i8, ptr %v172, i64 %v169
  %v176 = fdiv <64 x float> %v171, %v175
  store <64 x float> %v176, ptr %v173, align 1
  %v177 = add nsw i64 %v166, 1
  store i64 %v177, ptr %v163
  br label %b164
b165:
  %v178 = add nsw i64 %v16, 1
  store i64 %v178, ptr %v13
  br label %b14
b15:
  br label %b2
b2:
  %v179 = load i64, ptr %v0
  ret i64 %v179
b180:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
